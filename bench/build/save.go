package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/enpitsu-kb/enpitsu/bench/internal/sample"
)

const (
	saves       = 5
	betweenSave = 3 * time.Second // so that a save interrupts the whole build that follows the last
	savedGuide  = "kubernetes/1.33/storage"
)

var firstNote = regexp.MustCompile(`(?s)\nchanges:.*?\n +notes:\n.*?ja: \|\n +`)

// measureSave returns the median seconds from writing a note to its guide's page being served with it.
func (b bench) measureSave() (float64, error) {
	cmd := b.enpitsu(b.site, "serve", "--port", "0")
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	defer func() { _ = errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Wait()) }()
	ready, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return 0, fmt.Errorf("serve did not start: %w", err)
	}
	page := regexp.MustCompile(`http://\S+`).FindString(ready) + savedGuide + "/"

	file := filepath.Join(b.site, "content", savedGuide+".yaml")
	original, err := os.ReadFile(file)
	if err != nil {
		return 0, err
	}
	var seconds []float64
	for n := range saves {
		time.Sleep(betweenSave)
		words := fmt.Sprintf("計測用の文%d。", n)
		start := time.Now()
		if err := os.WriteFile(file, firstNote.ReplaceAll(original, []byte("${0}"+words)), 0o644); err != nil {
			return 0, err
		}
		if err := await(page, words); err != nil {
			return 0, err
		}
		seconds = append(seconds, time.Since(start).Seconds())
	}
	return sample.Median(seconds), os.WriteFile(file, original, 0o644)
}

func await(url, words string) error {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(samplingPeriod) {
		response, err := http.Get(url)
		if err != nil {
			return err
		}
		body, err := io.ReadAll(response.Body)
		if err = errors.Join(err, response.Body.Close()); err != nil || bytes.Contains(body, []byte(words)) {
			return err
		}
	}
	return errors.New("the saved note never showed at " + url)
}
