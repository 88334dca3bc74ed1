package platformer_test

import (
	"image"
	"io/fs"
	"testing"
)

func TestAnOwnHeroNeverBecomesTheCourier(t *testing.T) {
	const hero, big = "sprites/hero.sprite.toml", "sprites/hero-big.sprite.toml"
	const own = "[palette]\nr = '#ff0000'\n[frames]\na = '''\nrrr\nrrr\n'''\n"
	builtIn := func(name string) string {
		text, err := fs.ReadFile(genre.Assets, "assets/"+name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	sizeOfBig := func(files map[string]string) image.Point {
		sprite, err := level{Text: plain(3, 2, "P.G"), Files: files}.Stage(t, genre).Game.Sprite("hero-big")
		if err != nil {
			t.Fatal(err)
		}
		return sprite.Frames[0].Size()
	}
	equal(t, "with no big one", sizeOfBig(map[string]string{hero: own}), image.Pt(3, 4))
	equal(t, "with a new game's big one", sizeOfBig(map[string]string{hero: own, big: builtIn(big)}), image.Pt(3, 4))
	equal(t, "with its own big one", sizeOfBig(map[string]string{hero: own, big: own}), image.Pt(3, 2))
	equal(t, "with the courier copied", sizeOfBig(map[string]string{hero: builtIn(hero) + "# mine\n"}), sizeOfBig(nil))
	courier, _ := level{Text: plain(3, 2, "P.G")}.Stage(t, genre).Game.Sprite("hero-big")
	equal(t, "the courier's file", courier.File, "built-in platformer/"+big)
}
