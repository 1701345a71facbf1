package cache

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// maxSummedBytes of a file are read. Loading refuses a larger one, and should do so quickly.
const maxSummedBytes = 256 << 20

// Program returns the running program's own file. On macOS, os.Executable may give the link that a package manager made.
func Program() (path string, found bool) {
	path, _ = os.Executable()
	path, err := filepath.EvalSymlinks(path)
	return path, err == nil
}

// fingerprint changes with the name or the bytes of any input, and with the program itself. Sizes and
// times would not do: rsync -t, tar and Nix all give different files the same time.
func fingerprint(files fs.FS, root string) string {
	total := sha256.New()
	if program, found := Program(); found {
		fmt.Fprintln(total, sumOfFile(os.DirFS(filepath.Dir(program)), filepath.Base(program)))
	}
	for _, input := range []string{"site.yaml", "content", "themes"} {
		_ = fs.WalkDir(files, input, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				fmt.Fprintln(total, name, sumOfFile(files, name))
			}
			return nil
		})
	}
	onDisk := os.DirFS(root)
	synced, _ := fs.Glob(onDisk, Dir+"/*.json") // the pattern is valid
	for _, name := range synced {
		fmt.Fprintln(total, name, sumOfFile(onDisk, name))
	}
	return fmt.Sprintf("%.8x", total.Sum(nil))
}

// sumOfFile does not open a link or a pipe, which could block. Loading reports those.
func sumOfFile(files fs.FS, name string) string {
	if info, err := fs.Lstat(files, name); err != nil || !info.Mode().IsRegular() {
		return "no plain file"
	}
	file, err := files.Open(name)
	if err != nil {
		return "unreadable"
	}
	defer file.Close()
	return sumOf(io.LimitReader(file, maxSummedBytes))
}

// sumOf uses a CRC for its speed: it guards against accidents, and each run reads the whole program.
func sumOf(parts ...io.Reader) string {
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, io.MultiReader(parts...))
	if err != nil {
		return "unreadable"
	}
	return fmt.Sprintf("%d-%08x", size, sum.Sum32())
}
