package sprite

import (
	"fmt"
	"image"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/tomledit"
)

// likeBuiltIn returns the size, the anchor and the first animation that suit a new sprite of some name.
func (e *Editor) likeBuiltIn(name string) (size image.Point, anchor, animation string) {
	size, anchor, animation = image.Pt(16, 16), anchorName(false), append(e.wantedOf(name), "idle")[0]
	if builtIn := e.browser.Game.BuiltInSprite(name); builtIn != nil {
		size, anchor = builtIn.Frames[0].Size(), anchorName(builtIn.Centred)
	}
	return size, anchor, animation
}

// create writes a sprite of one empty frame.
func (e *Editor) create(name string) error {
	size, anchor, animation := e.likeBuiltIn(name)
	text, err := tomledit.Parse(fmt.Appendf(nil, "anchor = %q\n\n[palette]\n", anchor))
	if err != nil {
		return err
	}
	text.Set(tomledit.String(strings.Repeat(strings.Repeat(".", size.X)+"\n", size.Y)), "frames", animation)
	text.Set(tomledit.List(tomledit.String(animation)), "animations", animation, "frames")
	data, err := text.Bytes()
	if err != nil {
		return err
	}
	return e.workspace.Files.Create(asset.TextPath(content.Sprites, name), data)
}
