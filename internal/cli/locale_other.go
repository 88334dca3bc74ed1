//go:build !windows

package cli

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// systemLanguages lists the user's languages, the favourite first.
func systemLanguages() []string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "" && runtime.GOOS == "darwin" { // an app that the Finder starts has none of those
		list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
		return strings.FieldsFunc(string(list), func(r rune) bool { return strings.ContainsRune("(),\" \n", r) })
	}
	return append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
}
