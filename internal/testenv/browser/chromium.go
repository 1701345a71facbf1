package browser

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/remote"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// addressVariable holds the address of the Chromium that the tests of one run share.
const addressVariable = "ENPITSU_TEST_BROWSER"

// Options start Chromium so that it can reach loopback and nothing else.
func Options(executable string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(executable),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-gpu", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
}

// launch starts Chromium, and returns its address on loopback.
func launch(executable string) (address string, stop func(), err error) {
	profile, err := os.MkdirTemp("", "enpitsu-chromium-")
	if err != nil {
		return "", nil, err
	}
	ctx, kill := chromedp.NewExecAllocator(context.Background(), append(Options(executable), remote.WebSocket, chromedp.UserDataDir(profile))...)
	ctx, _ = chromedp.NewContext(ctx, chromedp.WithErrorf(func(string, ...any) {}))
	stop = func() {
		_ = chromedp.Cancel(ctx) // a killed Chromium's helper processes would go on writing to the profile
		kill()
		os.RemoveAll(profile)
	}
	var portAndPath []byte
	if err = chromedp.Do(ctx); err == nil {
		portAndPath, err = os.ReadFile(filepath.Join(profile, "DevToolsActivePort"))
	}
	if err != nil {
		stop()
		return "", nil, err
	}
	return "ws://127.0.0.1:" + strings.Join(strings.Fields(string(portAndPath)), ""), stop, nil
}

// Share starts one Chromium for all the tests of this process and its children. Defer the result.
// Where none is found or it does not start, each test that wants one finds that out and says so.
func Share() (stop func()) {
	if executable := testenv.FindChromium(); executable != "" && os.Getenv(addressVariable) == "" {
		if address, stop, err := launch(executable); err == nil {
			os.Setenv(addressVariable, address)
			return stop
		}
	}
	return func() {}
}

// connect reaches the shared Chromium, or else one that ends with the test.
func connect(t testing.TB) context.Context {
	t.Helper()
	executable, address := testenv.Chromium(t), os.Getenv(addressVariable)
	if address == "" {
		own, stop, err := launch(executable)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(stop)
		address = own
	}
	ctx, disconnect := remote.NewAllocator(context.Background(), address, remote.WithDialTimeout(patience))
	t.Cleanup(disconnect)
	return ctx
}
