package workdir

import "golang.org/x/sys/unix"

func swap(site, dest string) error {
	if unix.RenamexNp(site, dest, unix.RENAME_SWAP) == nil {
		return nil
	}
	return swapInTwoSteps(site, dest)
}
