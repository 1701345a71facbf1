// Package browser drives headless Chromium and Firefox for tests and benchmarks.
package browser

import (
	"context"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience ends one step that hangs; it measures nothing.
const patience = 2 * time.Minute

// Start opens a tab that has its own window, storage and cache, and that closes with the test.
func Start(t testing.TB) context.Context {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(connect(t), chromedp.WithNewBrowserContext(), chromedp.WithErrorf(func(string, ...any) {}))
	t.Cleanup(closeTab)
	// Only one window has the keyboard, and the tab of a parallel test would take it.
	if _, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// Do performs steps and ends the test if one fails.
func Do(t testing.TB, ctx context.Context, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	if err := chromedp.Do(ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](t testing.TB, ctx context.Context, expression string) T {
	t.Helper()
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// WaitFor waits until a JavaScript expression is true, across page loads.
func WaitFor(t testing.TB, ctx context.Context, expression string) {
	t.Helper()
	waiting, stop := context.WithTimeout(ctx, patience)
	defer stop()
	for ; waiting.Err() == nil; time.Sleep(25 * time.Millisecond) {
		if met, err := chromedp.Run(waiting, chromedp.Evaluate[bool]("Boolean("+expression+")")); err == nil && met {
			return
		}
	}
	t.Fatalf("never became true at %s: %s", Eval[string](t, ctx, "location.href"), expression)
}

// FailOnErrors fails the test at any uncaught exception or console error in the tab, which
// includes failed requests and breaches of the Content-Security-Policy.
func FailOnErrors(t testing.TB, ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	messages := chromedp.Console(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError {
				t.Errorf("the browser logged: %s %s", message.Text, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		stop()
		<-done
	})
}
