package hugo

import (
	"os/exec"
	"runtime"
	"syscall"
)

// endWithUs has the kernel stop a command if this process is killed. It watches the starting thread, which stays until done is called.
func endWithUs(cmd *exec.Cmd) (done func()) {
	runtime.LockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return runtime.UnlockOSThread
}
