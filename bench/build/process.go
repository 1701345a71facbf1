package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const samplingPeriod = 25 * time.Millisecond

// measure runs a command and returns its seconds and the peak MB of it and its children together.
// The kernel's own figure is the peak of the largest single process, so this samples /proc.
func measure(cmd *exec.Cmd) (seconds, megabytes float64, err error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	settleDisk()
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for tick := time.Tick(samplingPeriod); ; {
		select {
		case <-tick:
			megabytes = max(megabytes, resident(fmt.Sprint(cmd.Process.Pid))/1e6)
		case err := <-done:
			if err != nil {
				return 0, 0, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
			}
			if megabytes == 0 {
				return 0, 0, fmt.Errorf("no memory figure for %s: this benchmark needs Linux's /proc", cmd)
			}
			return time.Since(start).Seconds(), megabytes, nil
		}
	}
}

// settleDisk keeps one contender from paying for writing out the files of the one before.
func settleDisk() { _ = exec.Command("sync").Run() }

// resident counts nothing for a process that has ended.
func resident(pid string) float64 {
	var size, pages int
	statm, _ := os.ReadFile("/proc/" + pid + "/statm")
	_, _ = fmt.Sscan(string(statm), &size, &pages)
	total := float64(pages * os.Getpagesize())
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			// Until it starts its own program, a child shows its parent's pages as its own.
			if program(child) != program(pid) {
				total += resident(child)
			}
		}
	}
	return total
}

func program(pid string) string {
	path, _ := os.Readlink("/proc/" + pid + "/exe")
	return path
}
