// Package ebitenview puts a world in an ebiten.Game of your own, with the kit's keys, pads, mouse, touch controls, sound
// and drawing, and none of its menus. The build tag "headless" leaves it out.
package ebitenview
