//go:build linux && (amd64 || arm64)

package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// This file stops the program under test before each system call that opens or changes a file, so
// that a fault can strike at an exact point however busy the machine is. See seccomp_unotify(2).

const (
	interceptVariable = "ASSAY_TEST_INTERCEPT"
	// parentSocket is the first of exec.Cmd.ExtraFiles.
	parentSocket = 3
)

var errNoInterception = errors.New("this kernel does not let a process hand its system calls to its parent")

// fileCall is a call that is about to be made.
type fileCall struct{ kind, path string }

var callKinds = map[int32]string{
	unix.SYS_OPENAT: "create", unix.SYS_MKDIRAT: "mkdir", unix.SYS_RENAMEAT: "rename", unix.SYS_RENAMEAT2: "exchange",
	unix.SYS_UNLINKAT: "remove", unix.SYS_FCHMODAT: "chmod",
	unix.SYS_WRITE: "write", unix.SYS_PWRITE64: "write", unix.SYS_FSYNC: "sync",
}

// init runs in the child, on its first thread, and sends the parent the means to answer its calls.
func init() {
	if os.Getenv(interceptVariable) == "" {
		return
	}
	filter := []unix.SockFilter{{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}}
	for _, number := range slices.Sorted(maps.Keys(callKinds)) {
		filter = append(filter,
			unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: uint32(number), Jf: 1},
			unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_USER_NOTIF})
	}
	filter = append(filter, unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW})
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	_ = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) // If this fails, so does the next.
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 || unix.Sendmsg(parentSocket, []byte{0}, unix.UnixRights(int(listener)), nil, 0) != nil {
		os.Exit(exitFailed)
	}
	_ = unix.Close(int(listener))
}

// notice and response are struct seccomp_notif and struct seccomp_notif_resp.
type notice struct {
	id        uint64
	thread, _ uint32
	number, _ int32
	_         uint64
	args      [6]uint64
}

type response struct {
	id    uint64
	_     int64
	errno int32
	flags uint32
}

// intercept runs a command, and asks answer about each of its calls, one at a time. Zero lets the call go ahead.
func intercept(command *exec.Cmd, answer func(fileCall) syscall.Errno) error {
	listener, err := startIntercepted(command)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(listener) }()
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	ioctl := func(request uintptr, data unsafe.Pointer) syscall.Errno {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), request, uintptr(data))
		return errno
	}
	for len(ended) == 0 {
		const waitMilliseconds = 100
		waiting := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
		_, _ = unix.Poll(waiting, waitMilliseconds)
		if waiting[0].Revents&unix.POLLHUP != 0 {
			break
		}
		var asked notice
		// Receiving and sending fail when a signal has ended the call. If it starts again, it is asked about again.
		if waiting[0].Revents&unix.POLLIN == 0 || ioctl(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&asked)) != 0 {
			continue
		}
		reply := response{id: asked.id}
		if call := asked.call(); call.path != "" {
			reply.errno = -int32(answer(call))
		}
		if reply.errno == 0 {
			reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
		}
		_ = ioctl(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&reply))
	}
	return <-ended
}

func startIntercepted(command *exec.Cmd) (listener int, err error) {
	sockets, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return 0, err
	}
	defer func() { _ = unix.Close(sockets[0]) }()
	theirs := os.NewFile(uintptr(sockets[1]), "socket")
	command.ExtraFiles, command.Env = []*os.File{theirs}, append(command.Environ(), interceptVariable+"=1")
	if err := errors.Join(command.Start(), theirs.Close()); err != nil {
		return 0, err
	}
	control, size := make([]byte, unix.CmsgSpace(4)), 0
	for err = unix.EINTR; errors.Is(err, unix.EINTR); {
		_, size, _, _, err = unix.Recvmsg(sockets[0], []byte{0}, control, unix.MSG_CMSG_CLOEXEC)
	}
	if messages, _ := unix.ParseSocketControlMessage(control[:max(size, 0)]); len(messages) == 1 {
		if files, _ := unix.ParseUnixRights(&messages[0]); len(files) == 1 {
			return files[0], nil
		}
	}
	_ = command.Process.Kill()
	return 0, errors.Join(errNoInterception, err, command.Wait())
}

// call has no path if its thread has gone.
func (n notice) call() fileCall {
	kind, process := callKinds[n.number], fmt.Sprint("/proc/", n.thread)
	link := process + "/cwd"
	if file := int32(n.args[0]); file != unix.AT_FDCWD {
		link = fmt.Sprint(process, "/fd/", file)
	}
	path, _ := os.Readlink(link)
	switch {
	case kind == "write" || kind == "sync":
		return fileCall{kind, path}
	case kind == "create" && n.args[2]&unix.O_CREAT == 0:
		kind = "open"
	}
	memory, err := os.Open(process + "/mem")
	if err != nil {
		return fileCall{}
	}
	defer func() { _ = memory.Close() }()
	text := make([]byte, unix.PathMax)
	_, _ = memory.ReadAt(text, int64(n.args[1])) // The read may run past the end of the mapping.
	name, _, _ := bytes.Cut(text, []byte{0})
	if filepath.IsAbs(string(name)) {
		path = ""
	}
	return fileCall{kind, filepath.Join(path, string(name))}
}
