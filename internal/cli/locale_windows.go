package cli

import "golang.org/x/sys/windows"

// systemLanguages lists the user's languages, the favourite first.
func systemLanguages() []string {
	codes, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, a game starts in its own
	return codes
}
