package hugo

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// No text can forge a mark or end one, as both templates and jsonify escape < and >.
const markStart, markEnd = "<!--changes ", "-->"

// markLayout is what Hugo is given in place of changes.html. It leaves a mark that holds the partial's argument.
const markLayout = `{{ print "` + markStart + `" (jsonify .) "` + markEnd + `" | safeHTML }}`

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// FillChanges replaces each mark in the pages that Hugo has written into dir with what changes.html gives for it.
func (p Project) FillChanges(ctx context.Context, dir string) error {
	files, ctx := errgroup.WithContext(ctx)
	files.SetLimit(runtime.GOMAXPROCS(0))
	for _, name := range p.marked {
		files.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := p.fillFile(filepath.Join(dir, filepath.FromSlash(name))); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		})
	}
	return files.Wait()
}

func (p Project) fillFile(name string) error {
	page, err := os.ReadFile(name)
	if err != nil || !bytes.Contains(page, []byte(markStart)) {
		return err
	}
	filled := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(filled)
	filled.Reset()
	if err := p.fill(filled, page); err != nil {
		return err
	}
	// Emptying the file first would make ext4 flush it to disk on closing.
	f, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(filled.Bytes())
	return errors.Join(err, f.Truncate(int64(filled.Len())), f.Close())
}

func (p Project) fill(w *bytes.Buffer, page []byte) error {
	for {
		before, rest, marked := bytes.Cut(page, []byte(markStart))
		if w.Write(before); !marked {
			return nil
		}
		var mark []byte
		var argument map[string]any
		mark, page, _ = bytes.Cut(rest, []byte(markEnd))
		if err := json.Unmarshal(mark, &argument); err != nil {
			return err
		}
		if err := p.partials.writeChanges(w, argument); err != nil {
			return err
		}
	}
}
