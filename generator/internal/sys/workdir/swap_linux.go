package workdir

import "golang.org/x/sys/unix"

func swap(site, dest string) error {
	if unix.Renameat2(unix.AT_FDCWD, site, unix.AT_FDCWD, dest, unix.RENAME_EXCHANGE) == nil {
		return nil
	}
	return swapInTwoSteps(site, dest)
}
