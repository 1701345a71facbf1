package upstream

import (
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// openFolder reads a plain folder of the site as a mirror is read. A link on the way to it could publish any file.
func openFolder(ctx context.Context, root string, source config.Source) (repository, error) {
	for name := source.Name(); name != "."; name = path.Dir(name) {
		if info, err := os.Lstat(filepath.Join(root, name)); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%s is missing, or is not a plain folder", name)
		}
	}
	return mirror{ctx, filepath.Join(root, source.Name())}, nil
}

// hashFolder writes out the files that a source reads from a plain folder, so that an edit shows that a sync is due.
// What cannot be read writes less, which shows it as well.
func hashFolder(hash io.Writer, root string, source config.Source) {
	folder, err := openFolder(context.Background(), root, source)
	r := &reading{source: source}
	if err != nil || r.chooseFiles(folder) != nil {
		return
	}
	_ = folder.read("", r.files, func(file treeEntry, data []byte) error {
		_, err := fmt.Fprintf(hash, "%q %d %s", file.path, len(data), data)
		return err
	})
}
