// Package window shows a device.App in a window, feeds it the player's devices and plays its sound. It is the only
// importer of Ebitengine and oto, and the build tag "headless" leaves both out.
package window
