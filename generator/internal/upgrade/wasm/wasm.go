// Package wasm embeds the checker that the planner's page runs: ./program, compiled to WebAssembly.
//
// The Makefile compiles it before the command. A plain `go build` gives a command without it.
package wasm

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"sync"
)

//go:embed built
var built embed.FS

// Checker is the files that a site publishes.
type Checker struct {
	Program []byte // checker.wasm
	Runtime []byte // wasm_exec.js, of the Go release that compiled the program
	Hash    string // of both, so that a browser never pairs a cached file with a newer one
}

// Embedded returns the checker, or nil if the command was built without it.
var Embedded = sync.OnceValue(func() *Checker {
	program, programErr := built.ReadFile("built/checker.wasm")
	runtime, runtimeErr := built.ReadFile("built/wasm_exec.js")
	if programErr != nil || runtimeErr != nil {
		return nil
	}
	sum := sha256.New()
	sum.Write(program)
	sum.Write(runtime)
	return &Checker{program, runtime, fmt.Sprintf("%.8x", sum.Sum(nil))}
})
