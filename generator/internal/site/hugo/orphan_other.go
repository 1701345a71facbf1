//go:build !linux

package hugo

import "os/exec"

// endWithUs can do nothing here. A Hugo that outlives us ends with its batch, within seconds.
func endWithUs(*exec.Cmd) (done func()) { return func() {} }
