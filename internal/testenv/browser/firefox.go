package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// Port 0 makes Firefox write the one that it took into the profile. Without DNS it reaches no other host.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
`

// Firefox is a headless Firefox, driven through Marionette: WebDriver's commands as JSON over a socket.
type Firefox struct {
	t      testing.TB
	socket net.Conn
	in     *bufio.Reader
}

// StartFirefox opens a browser, which closes with the test.
func StartFirefox(t testing.TB) *Firefox {
	t.Helper()
	f, profile := &Firefox{t: t}, t.TempDir()
	testenv.WriteFiles(t, profile, map[string]string{"user.js": firefoxPreferences})
	cmd := exec.Command(testenv.Firefox(t), "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	f.must(cmd.Start())
	t.Cleanup(func() {
		if f.socket == nil {
			_ = cmd.Process.Kill()
		} else {
			f.send("Marionette:Quit", map[string]any{})
		}
		_ = cmd.Wait() // how it ends is no part of a test
	})
	for deadline := time.Now().Add(patience); f.socket == nil; time.Sleep(100 * time.Millisecond) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.socket, err = net.Dial("tcp", "127.0.0.1:"+string(port))
		}
		if time.Now().After(deadline) {
			f.must(err)
		}
	}
	f.in = bufio.NewReader(f.socket)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", map[string]any{"timeouts": map[string]any{"implicit": patience.Milliseconds()}})
	return f
}

// Navigate loads a page.
func (f *Firefox) Navigate(url string) { f.call("WebDriver:Navigate", map[string]any{"url": url}) }

// Type sends keys to an element. A line break is the Enter key.
func (f *Firefox) Type(selector, keys string) {
	const enterKey = "\ue007"
	f.call("WebDriver:ElementSendKeys", map[string]any{"id": f.find(selector), "text": strings.ReplaceAll(keys, "\n", enterKey)})
}

// Text waits for an element, and returns the text that it shows.
func (f *Firefox) Text(selector string) string {
	text, _ := f.call("WebDriver:GetElementText", map[string]any{"id": f.find(selector)}).(string)
	return text
}

func (f *Firefox) find(selector string) any {
	const elementKey = "element-6066-11e4-a52e-4f735466cecf" // fixed by the WebDriver standard
	found, _ := f.call("WebDriver:FindElement", map[string]any{"using": "css selector", "value": selector}).(map[string]any)
	return found[elementKey]
}

func (f *Firefox) call(command string, parameters map[string]any) any {
	f.send(command, parameters)
	var reply [4]any // its type, its ID, an error and a result
	f.must(json.Unmarshal(f.receive(), &reply))
	if reply[2] != nil {
		f.t.Fatalf("%s %v: %v", command, parameters, reply[2])
	}
	result, _ := reply[3].(map[string]any)
	return result["value"]
}

func (f *Firefox) send(command string, parameters map[string]any) {
	message, _ := json.Marshal([]any{0, 0, command, parameters}) // plain data
	_, err := fmt.Fprintf(f.socket, "%d:%s", len(message), message)
	f.must(err)
}

func (f *Firefox) receive() []byte {
	f.must(f.socket.SetReadDeadline(time.Now().Add(2 * patience))) // Firefox gives up first, and says what it waited for
	var length int
	_, err := fmt.Fscanf(f.in, "%d:", &length)
	f.must(err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.in, message)
	f.must(err)
	return message
}

func (f *Firefox) must(err error) {
	if f.t.Helper(); err != nil {
		f.t.Fatal(err)
	}
}
