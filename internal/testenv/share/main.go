// Share runs a command, `go test ./...`, so that the tests of all packages share
// one Chromium and one folder for testenv.Once. Both are gone when it ends.
package main

import (
	"log"
	"os"
	"os/exec"
	"os/signal"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: share COMMAND [ARGUMENT...]")
	}
	if err := run(exec.Command(os.Args[1], os.Args[2:]...)); err != nil {
		log.Fatal(err)
	}
}

func run(cmd *exec.Cmd) error {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // Ctrl-C ends the command, and this program stays to clean up
	defer testenv.Share()()
	defer browser.Share()()
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
