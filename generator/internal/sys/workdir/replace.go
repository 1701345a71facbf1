package workdir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Replace calls fill with an empty folder and, if it succeeds, puts that folder at dest.
// It refuses a dest that holds a file which no build put there. static is the folder where such files belong.
//
// A build writes into a staging folder beside its destination, and the two are then swapped.
// Builds that run at once each have their own staging folder, and the last to finish wins.
func Replace(dest, static string, fill func(dir string) error) error {
	dest, err := resolve(dest)
	if err != nil {
		return err
	}
	if err := checkOurs(dest, static); err != nil {
		return err
	}
	staging, err := Claim(filepath.Dir(dest), "."+filepath.Base(dest)+".staging-")
	if err != nil {
		return err
	}
	defer staging.Close()
	site := staging.Path
	if err := fill(site); err != nil {
		return err
	}
	if err := writeList(site); err != nil {
		return err
	}
	if os.Rename(site, dest) == nil { // there was nothing to replace
		return nil
	}
	if err := checkOurs(dest, static); err != nil { // a file may have come while the site was built
		return err
	}
	return swap(site, dest)
}

// resolve follows links, so that a linked dest stays a link, and makes the folder above it.
func resolve(dest string) (string, error) {
	dest, err := filepath.Abs(dest)
	if err != nil {
		return "", err
	}
	if target, err := filepath.EvalSymlinks(dest); err == nil {
		return target, nil
	}
	return dest, os.MkdirAll(filepath.Dir(dest), 0o755)
}

// swapInTwoSteps is for systems that cannot exchange folders. Between its renames dest is absent.
func swapInTwoSteps(site, dest string) error {
	previous := site + ".previous"
	if err := os.Rename(dest, previous); err != nil {
		return fmt.Errorf("%w; if it is a mount point, build into a folder inside it", err)
	}
	if err := os.Rename(site, dest); err != nil {
		return errors.Join(err, os.Rename(previous, dest))
	}
	return nil
}
