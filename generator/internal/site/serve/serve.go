// Package serve previews a site on loopback, and reloads the browser when a file is saved.
//
// A whole build takes seconds, so a save first renders only the pages that it touches and those
// that were viewed lately. They are laid over the last whole build until the next one is ready.
package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// Options say what to serve.
type Options struct {
	Root  string
	Port  int // 0 takes any free one
	Hugo  hugo.Program
	Log   io.Writer
	Ready func(site *build.Site, url string) // called once, when the first build is being served
}

// Run serves until ctx ends. It fails only if it cannot start; later problems show over the page.
func Run(ctx context.Context, o Options) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(o.Port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with --port", err)
	}
	defer listener.Close()
	saves, err := watch(ctx, o.Root)
	if err != nil {
		return err
	}

	url := "http://" + listener.Addr().String()
	b := &builder{
		root: o.Root, log: o.Log, preview: newPreview(),
		options: build.Options{Hugo: o.Hugo, BaseURL: config.WebURL(url), Live: true},
	}
	defer b.preview.close()
	site, err := b.first(ctx)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: b.preview, ReadHeaderTimeout: 10 * time.Second}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	o.Ready(site, url+"/"+site.KB.Languages[0]+"/")

	b.follow(ctx, site, saves)
	_ = server.Close() // its error comes back from Serve
	if err := <-stopped; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
