package sound

import (
	_ "embed"
	"image"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
)

const newEffect = `tones = [
  { pitch = "C5", ticks = 12, fade = 0 },
]
`

//go:embed presets.toml
var presetFile []byte

var presets = sync.OnceValue(func() []*tomledit.Node {
	file, _ := tomledit.Parse(presetFile) // a test tries each
	return file.Get().Fields()
})

func (e *Editor) runPresets(r image.Rectangle) {
	const height, gap = ui.Row + 4, 3
	u := e.workspace.UI
	ui.Top(&r, ui.Padding)
	u.Heading(&r, "Start from")
	for pair := range slices.Chunk(presets(), 2) {
		row := ui.Top(&r, height)
		ui.Top(&r, gap)
		for _, preset := range pair {
			if u.Button(ui.Left(&row, (r.Dx()-gap)/2), ui.Button{Name: "preset " + preset.Key, Label: preset.Key, Hint: "Replace the tones with a new sound of this kind. Each click gives another"}) {
				u.Report(e.edit(func(f *tomledit.File) error { usePreset(f, preset); vary(f, e.random); return nil }))
			}
			ui.Left(&row, gap)
		}
	}
}

// usePreset replaces all that decides how an effect sounds. Its priority stays.
func usePreset(f *tomledit.File, preset *tomledit.Node) {
	for _, s := range append([]setting{{key: "wave"}, ticks, volume, repeat}, timbre...) {
		put(f, "", s.key)
	}
	for _, lane := range lanes {
		if tones := preset.Get(lane); tones != nil {
			put(f, tones.Value(), lane)
		} else {
			put(f, "", lane)
		}
	}
}

func (e *Editor) mutate() {
	e.workspace.UI.Report(e.edit(func(f *tomledit.File) error { vary(f, e.random); return nil }))
}

// vary nudges an effect. Its tones move by one interval, so that a phrase stays in tune, and its loudness stays.
func vary(f *tomledit.File, random *rand.Rand) {
	within := func(most int) int { return random.IntN(2*most+1) - most }
	interval := (1 + random.IntN(3)) * (2*random.IntN(2) - 1)
	for _, lane := range lanes {
		for i, tone := range f.Get().Find(lane).Items() {
			path := itemPath(f, lane, i)
			put(f, transposed(tone.Find("pitch"), interval), inside(path, "pitch")...)
			if slide := tone.Find("slide"); slide != nil {
				put(f, transposed(slide, interval+within(3)), inside(path, "slide")...)
			}
			for _, s := range append([]setting{ticks}, timbre...) {
				if value := tone.Find(s.key).Number(0); value > 0 && value <= slices.Max(s.notches) {
					at := s.nearest(value)
					put(f, tomledit.Number(s.notches[min(max(at+within(at/5+1), 1), len(s.notches)-1)]), inside(path, s.key)...)
				}
			}
		}
	}
}
