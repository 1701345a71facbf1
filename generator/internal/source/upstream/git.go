package upstream

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
)

// What a fetch leaves out.
const (
	noFiles   = "--filter=blob:none"
	noFolders = "--filter=tree:0"
)

// clone is some commits of a repository, fetched without their history or their files' contents.
// Only the chosen files are then downloaded. Nothing is checked out, so no name, link,
// attribute or hook of upstream's reaches the file system.
type clone struct {
	ctx        context.Context
	git        git.Runner
	address    string
	patience   time.Duration
	fetched    []string // the refs; the nth is kept under localRef(n)
	advertised []string
}

// openClone starts an empty clone in dir, a new folder. A source that is a relative path starts at root.
func openClone(ctx context.Context, root, dir string, source config.Source, patience time.Duration) (*clone, error) {
	address := source.Git
	if source.IsFolder() && !filepath.IsAbs(address) {
		var err error
		if address, err = filepath.Abs(filepath.Join(root, address)); err != nil {
			return nil, err
		}
	}
	env := []string{
		"GIT_DIR=.", "GIT_ALLOW_PROTOCOL=" + cmp.Or(os.Getenv("GIT_ALLOW_PROTOCOL"), strings.Join(config.GitProtocols, ":")),
		// Stopping git leaves its HTTP helper waiting on a stalled connection, so that gets a limit of its own.
		"GIT_HTTP_LOW_SPEED_LIMIT=1", fmt.Sprint("GIT_HTTP_LOW_SPEED_TIME=", int(patience.Seconds())+1),
	}
	c := &clone{ctx: ctx, git: git.Runner{Dir: dir, Env: env}, address: address, patience: patience}
	if source.Pinned() && len(source.Ref) == hex.EncodedLen(sha256.Size) {
		return c, c.start("sha256")
	}
	return c, c.start("sha1")
}

// start makes the clone anew. Its hash must be upstream's, whatever the user's git would choose.
func (c *clone) start(hash string) error {
	if err := errors.Join(os.RemoveAll(c.git.Dir), os.MkdirAll(c.git.Dir, 0o755)); err != nil {
		return err
	}
	if _, err := c.git.Output(c.ctx, "init", "--quiet", "--bare", "--template=", "--object-format="+hash); err != nil {
		return err
	}
	_, err := c.git.Output(c.ctx, "config", "--", "remote.origin.url", c.address)
	return err
}

// request runs a git that talks to the server.
func (c *clone) request(input []string, args ...string) ([]byte, error) {
	remote := c.git
	remote.Patience = c.patience
	var output bytes.Buffer
	err := withRetries(c.ctx, func() error {
		output.Reset()
		return remote.Run(c.ctx, asLines(input), &output, args...)
	})
	return output.Bytes(), err
}

func (c *clone) advice(err error) string {
	if isPassing(err) {
		return "the server is busy or out of reach, so try again later; --timeout waits longer, and --from DIR reads a mirror"
	}
	return "check the address, the ref (a commit needs all 40 digits) and the network; --from DIR reads a mirror"
}

func (c *clone) refs() ([]string, error) {
	if c.advertised != nil {
		return c.advertised, nil
	}
	listing, err := c.request(nil, "ls-remote", "--heads", "--tags", "--refs", "origin")
	if err != nil {
		return nil, fmt.Errorf("cannot list the branches: %w", err)
	}
	for line := range strings.Lines(string(listing)) {
		if parts := strings.SplitN(strings.TrimSpace(line), "/", 3); len(parts) == 3 { // "<id>\trefs", "heads" or "tags", the name
			c.advertised = append(c.advertised, parts[2])
		}
	}
	slices.Sort(c.advertised)
	c.advertised = slices.Compact(c.advertised)
	return c.advertised, nil
}

func (c *clone) lacksCommit(string) bool { return false } // only a fetch can tell

func localRef(n int) string { return "refs/read/" + strconv.Itoa(n) }

func (c *clone) fetch(refs []string) error {
	var refspecs []string
	for i, ref := range refs {
		refspecs = append(refspecs, ref+":"+localRef(i))
	}
	c.fetched = refs
	switch err := c.askForTips(refspecs, noFiles); {
	case err == nil:
		return nil
	case len(refs) == 1:
		return fmt.Errorf("cannot fetch %s: %w", refs[0], err)
	default:
		return fmt.Errorf("cannot fetch: %w", err)
	}
}

// askForTips fetches some refs without their history.
func (c *clone) askForTips(refspecs []string, filter string) error {
	err := c.ask(refspecs, "--depth=1", filter)
	if err != nil && strings.Contains(err.Error(), "mismatched algorithms") {
		if err = c.start("sha256"); err == nil {
			err = c.ask(refspecs, "--depth=1", filter)
		}
	}
	return err
}

// datedTags lists each tag with its date, which for a plain tag is its commit's.
func (c *clone) datedTags() ([]byte, error) {
	const tags = "refs/tags/*:refs/tags/*"
	err := c.askForTips([]string{tags}, noFolders)
	if err != nil && strings.Contains(err.Error(), "filter") { // a server may allow only some
		err = c.askForTips([]string{tags}, noFiles)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot fetch the tags: %w", err)
	}
	return c.git.Output(c.ctx, "for-each-ref", "--format=%(refname:lstrip=2)%09%(creatordate:short)", "refs/tags")
}

// download gets the files in one request; left to itself, cat-file would make one for each.
func (c *clone) download(files []treeEntry) error {
	if err := c.ask(objectsOf(files), noFiles); err != nil {
		return fmt.Errorf("cannot fetch the files: %w", err)
	}
	return nil
}

func objectsOf(files []treeEntry) (objects []string) {
	for _, file := range files {
		objects = append(objects, file.object)
	}
	return objects
}

func asLines(items []string) io.Reader { return strings.NewReader(strings.Join(items, "\n") + "\n") }

func (c *clone) ask(wanted []string, options ...string) error {
	if len(wanted) == 0 { // git would take that for everything
		return nil
	}
	// Git's progress is what tells a slow server from a stalled one.
	_, err := c.request(wanted, slices.Concat([]string{
		"-c", "fetch.negotiationAlgorithm=noop", "-c", "maintenance.auto=false",
		"fetch", "--progress", "--no-tags", "--recurse-submodules=no", "--no-write-fetch-head", "--stdin",
	}, options, []string{"--", "origin"})...)
	return err
}

func (c *clone) list(ref string) (string, []treeEntry, error) {
	id, err := c.git.Output(c.ctx, "rev-parse", "--verify", localRef(slices.Index(c.fetched, ref))+"^{commit}")
	if err != nil {
		return "", nil, err
	}
	commit := strings.TrimSpace(string(id))
	listing, err := c.git.Output(c.ctx, "ls-tree", "-r", "-z", commit)
	var entries []treeEntry
	for record := range bytes.SplitSeq(listing, []byte{0}) {
		about, name, _ := strings.Cut(string(record), "\t")
		if fields := strings.Fields(about); len(fields) == 3 { // mode, type, object
			entries = append(entries, treeEntry{path: name, regular: strings.HasPrefix(fields[0], "100"), object: fields[2]})
		}
	}
	return commit, entries, err
}

func (c *clone) read(_ string, files []treeEntry, use func(treeEntry, []byte) error) error {
	if len(files) == 0 {
		return nil
	}
	output, input := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		input.CloseWithError(c.git.Run(c.ctx, asLines(objectsOf(files)), input, "cat-file", "--batch"))
	}()
	err := readBatch(bufio.NewReader(output), files, use)
	err = errors.Join(err, output.Close()) // which stops git, if there is more to come
	<-done
	return err
}

// readBatch reads what `git cat-file --batch` prints: a header line, the bytes and a newline for each file.
func readBatch(batch *bufio.Reader, files []treeEntry, use func(treeEntry, []byte) error) error {
	for _, file := range files {
		var object string
		var size int
		if _, err := fmt.Fscanf(batch, "%s blob %d\n", &object, &size); err != nil {
			return fmt.Errorf("git cannot read %s: %w", file.path, err)
		}
		if size > maxFileBytes {
			return tooLarge(file.path, maxFileBytes)
		}
		data := make([]byte, size+1)
		if _, err := io.ReadFull(batch, data); err != nil {
			return fmt.Errorf("git cannot read %s: %w", file.path, err)
		}
		if err := use(file, data[:size]); err != nil {
			return err
		}
	}
	return nil
}
