// Package window shows a device.App in a window, feeds it the player's devices and plays its sound. It holds all the
// code for Ebitengine and oto, which ebitenview shares, and the build tag "headless" leaves both out.
package window
