package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/sys/windows"
)

// Main runs the command on the process's command line, and exits.
//
// An export is a program with a window, to which Windows gives no console. It writes to that of whatever started it,
// and if there is none, its errors are shown in a box.
func (p Program) Main() {
	if !isOpen(os.Stderr) && !joinConsole() {
		os.Exit(runWatched())
	}
	p.runAndExit()
}

func isOpen(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd()))
	return kind != windows.FILE_TYPE_UNKNOWN
}

// joinConsole leaves alone a stream that has been redirected.
func joinConsole() bool {
	const parent = ^uint32(0)
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parent)); joined == 0 {
		return false
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return false
	}
	if os.Stderr = console; !isOpen(os.Stdout) {
		os.Stdout = console
	}
	return true
}

// runWatched runs the program again with its errors in a pipe, which catches even a crash, and shows them if it fails.
func runWatched() int {
	var said bytes.Buffer
	self, err := os.Executable()
	child := exec.Command(self, os.Args[1:]...)
	if child.Stderr = &said; isOpen(os.Stdout) {
		child.Stdout = os.Stdout
	}
	if err == nil {
		err = child.Run()
	}
	if err == nil {
		return exitDone
	}
	const longest = 1500 // or the box's button would be off the screen
	text := fmt.Sprintf("%.*s", longest, cmp.Or(strings.TrimSpace(said.String()), err.Error()))
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", "")),
		windows.StringToUTF16Ptr("The game has stopped"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	return max(child.ProcessState.ExitCode(), exitNo)
}
