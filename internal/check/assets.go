package check

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// assets loads every sprite and sound, and looks for those that the cast and the rules need.
func (c *checker) assets() {
	sprites, sounds := c.game.SpriteNames(), sound.Effects(c.game.Game)
	for _, name := range sprites {
		sprite, err := c.game.PeekSprite(name)
		if c.add(err); sprite != nil {
			c.sprite(name, sprite)
		}
	}
	c.add(sound.Check(c.game.Game))

	need := func(user, noun string, known []string, names ...string) {
		for _, name := range names {
			c.used[content.Normal(name)] = true
			if slices.Contains(known, content.Normal(name)) || c.mentions(noun, name) {
				continue
			}
			cure := fmt.Sprintf("add %ss/%s.%s.toml", noun, name, noun)
			if nearest, ok := content.Nearest(name, known); ok {
				cure += fmt.Sprintf(", or did you mean %q?", nearest)
			}
			c.add(content.Problem{File: path.Join(c.game.Folder.Label, noun+"s"), Place: user, Message: fmt.Sprintf("there is no %s %q; %s", noun, name, cure)})
		}
	}
	for _, kind := range c.game.Kinds() {
		user := fmt.Sprintf("actor %q", kind.Name)
		if kind.Sprite != sim.NoSprite {
			need(user, "sprite", sprites, kind.Sprite)
		}
		need(user, "sprite", sprites, kind.Effects...)
		need(user, "sound", sounds, kind.Sounds...)
		if sprite := kind.Art(); sprite != nil {
			c.animations(sprite, kind.Animations)
			c.proportion(sprite, kind)
		}
	}
	rules := "the " + c.game.Genre + " rules"
	need(rules, "sprite", sprites, c.game.Book.Sprites...)
	need(rules, "sound", sounds, c.game.Book.Sounds...)
	c.barePictures()
}

// barePictures explains a picture that is named after a missing or a built-in sprite, and so was meant to be one.
func (c *checker) barePictures() {
	folder := c.game.Folder
	entries := c.entries("sprites")
	for _, entry := range entries {
		name, isPicture := strings.CutSuffix(content.Normal(entry.Name()), ".png")
		described := slices.ContainsFunc(entries, func(other fs.DirEntry) bool {
			return other.Name() != entry.Name() && strings.HasPrefix(content.Normal(other.Name()), name+".")
		})
		if isPicture && !described && (c.mentions("sprite", name) || slices.Contains(c.game.SpriteNames(), name)) {
			c.add(content.Problem{Warning: true, File: path.Join(folder.Label, "sprites", entry.Name()), Message: fmt.Sprintf(
				"a picture alone is not a sprite; add %s.sprite.toml beside it, with the line image = %q", name, entry.Name())})
		}
	}
}

// mentions reports whether a problem names a sprite or a sound already, as one at a line of a table does.
func (c *checker) mentions(noun, name string) bool {
	return c.says(fmt.Sprintf("no %s %q", noun, name))
}

func (c *checker) says(words string) bool {
	return slices.ContainsFunc(c.problems, func(p content.Problem) bool { return strings.Contains(p.Message, words) })
}

// sprite counts a sprite's pixels. It also looks for the animations that the rules or the menus draw.
func (c *checker) sprite(name string, sprite *content.Sprite) {
	for _, frame := range sprite.Frames {
		c.spritePixels += int64(frame.Size().X) * int64(frame.Size().Y)
	}
	c.add(sprite.Warnings)
	c.animations(sprite, c.game.Book.Animations[name])
	if name == "marks" {
		c.animations(sprite, c.game.BuiltInSprite(name).AnimationNames())
	}
}

// proportion warns of art that is several times as large as its actor's body both ways, or as small.
func (c *checker) proportion(sprite *content.Sprite, kind *sim.Kind) {
	const times = 3
	picture, seen := sprite.Animations[0].Steps[0].Picture, image.Rectangle{}
	for y := range picture.Size().Y {
		for _, run := range picture.Runs(y) {
			seen = seen.Union(image.Rect(int(run.Start), y, int(run.End), y+1))
		}
	}
	if kind.Size.X <= 0 || kind.Size.Y <= 0 || seen.Empty() || !c.game.HasOwnSprite(sprite.Name) {
		return
	}
	across, down := float64(seen.Dx())/kind.Size.X.Float(), float64(seen.Dy())/kind.Size.Y.Float()
	if min(across, down) > times || max(across, down) < 1.0/times {
		c.add(content.Problem{Warning: true, File: sprite.File, Message: fmt.Sprintf(
			"its picture is %d by %d units, but the body of the actor %q is %v by %v; to fit that, make \"scale\" in a .sprite.toml %.3g times what it is",
			seen.Dx(), seen.Dy(), kind.Name, kind.Size.X, kind.Size.Y, 1/max(across, down))})
	}
}

func (c *checker) animations(sprite *content.Sprite, needed []string) {
	for _, name := range needed {
		if sprite.Find(content.KeyOf(content.Normal(name))) != nil {
			continue
		}
		cure := "add it"
		unused := slices.DeleteFunc(sprite.AnimationNames(), func(has string) bool { return slices.Contains(needed, has) })
		if nearest, ok := content.Nearest(name, unused); ok {
			cure = fmt.Sprintf("add it, or rename %q", nearest)
		}
		c.add(content.Problem{Warning: true, File: sprite.File, Message: fmt.Sprintf(
			"there is no animation %q, so %q shows in its place; %s", name, sprite.Animations[0].Name, cure)})
	}
}

// screens checks the title and the [screens] table.
func (c *checker) screens() {
	settings, screens := c.game.Settings, c.game.Settings.Get("screens")
	texts := []*content.Value{settings.Get("title"), screens.Get("tagline"), screens.Get("briefing"), screens.Get("ending"), screens.Get("help")}
	for _, text := range texts {
		if missing := c.undrawable(text.Text("")); missing != "" {
			c.add(warning(c.setting(text, "%q: %s", text.Key, missing)))
		}
	}
	for _, picture := range []*content.Value{screens.Get("logo"), screens.Get("backdrop")} {
		if ref := picture.Text(""); ref != "" {
			if _, err := c.game.LoadPicture(ref); err != nil {
				c.add(c.setting(picture, "%q: %v", picture.Key, err))
			}
		}
	}
	c.named(screens.Get("game-over"), "sprite", c.game.SpriteNames())
	c.named(screens.Get("speech"), "sound", sound.Effects(c.game.Game))
}

func (c *checker) named(value *content.Value, noun string, known []string) {
	if name := strings.TrimSpace(value.Text("")); name != "" && !slices.Contains(known, content.Normal(name)) {
		c.add(c.setting(value, "%q: there is no %s %q; %s", value.Key, noun, name, content.Suggest(name, known)))
	}
}

// setting returns an error at a value in game.toml.
func (c *checker) setting(value *content.Value, format string, args ...any) content.Problem {
	return content.Problem{File: path.Join(c.game.Folder.Label, "game.toml"), Line: value.Line, Message: fmt.Sprintf(format, args...)}
}
