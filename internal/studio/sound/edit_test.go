package sound

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/asset/assettest"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/sound"
)

// slide gives any value to a setting, and requires that the file then has it.
func slide(t *testing.T, e *Editor, r *rand.Rand, s setting, table []string) {
	value := s.notches[r.IntN(len(s.notches))]
	if !e.set(tomledit.Number(value), inside(table, s.key)...) {
		t.Fatalf("%s = %v was refused", s.key, value)
	}
	if got, own := e.lookUp(table, s.key); !own || got.Number(-1) != value {
		t.Fatalf("%s is %s, not %v", s.key, got.Text(), value)
	}
}

func TestAnyEditOfAnEffectLoadsAndCanBeUndone(t *testing.T) {
	assettest.EditAll(t, content.Sounds, New, func(t *testing.T, e *Editor, r *rand.Rand) {
		if slide(t, e, r, priority, nil); e.isRecording() {
			return
		}
		assettest.Must(t, e.edit(func(f *tomledit.File) error { vary(f, r); return nil }))
		if e.addTone(1); e.effect.lane != 1 {
			t.Fatal("no tone was added")
		}
		slide(t, e, r, timbre[r.IntN(len(timbre))], e.chosenTone())

		// Nothing of the old sound may colour a preset.
		preset := presets()[r.IntN(len(presets()))]
		assettest.Must(t, e.edit(func(f *tomledit.File) error { usePreset(f, preset); return nil }))
		fresh, _ := tomledit.Parse(nil)
		usePreset(fresh, preset)
		data, _ := fresh.Bytes()
		clip, err := sound.LoadClip(&content.File{Path: "a.sound.toml", Data: data})
		if assettest.Must(t, err); clip.Samples() != e.clip.Samples() || !slices.Equal(peaks(clip), e.wave) {
			t.Fatalf("this is not %s:\n%s", preset.Key, e.source())
		}
	})
}

// others returns the notes that an edit between two places must leave alone, in order. Drums have no length.
func others(notes []sound.RollNote, drums bool, touched ...sound.RollNote) (kept []sound.RollNote) {
	for _, note := range notes {
		if drums {
			note.Until = note.From + 1
		}
		if !slices.ContainsFunc(touched, func(t sound.RollNote) bool {
			return drums && t.From == note.From && t.Key == note.Key || !drums && note.From < t.Until && t.From < note.Until
		}) {
			kept = append(kept, note)
		}
	}
	slices.SortFunc(kept, func(a, b sound.RollNote) int { return cmp.Or(a.From-b.From, a.Key-b.Key) })
	return kept
}

func TestAnyEditOfATuneLoadsAsItWasDrawnAndCanBeUndone(t *testing.T) {
	drawn := 0
	assettest.EditAll(t, content.Tunes, New, func(t *testing.T, e *Editor, r *rand.Rand) {
		for range 30 {
			e.tune.pattern, e.tune.voice = r.IntN(len(e.patterns())), r.IntN(len(e.voices()))
			before, drums, bar := e.part(), e.isDrums(e.tune.voice), e.roll.Beats*sound.Beat
			if !before.Plain {
				slide(t, e, r, timbre[r.IntN(len(timbre))], e.voicePath())
				continue
			}
			step, end := sound.Beat/[]int{1, 2, 4, 8}[r.IntN(4)], e.pattern().Bars*bar
			from := r.IntN(end/step) * step
			d := &noteDrag{now: sound.RollNote{From: from, Until: min(from+step*(1+r.IntN(5)), end), Key: 40 + r.IntN(50)}, added: true}
			if d.was = d.now; drums {
				d.now.Key = r.IntN(6)
				d.was = d.now
			}
			if len(before.Notes) > 0 && r.IntN(2) == 0 {
				if d.was, d.added = before.Notes[r.IntN(len(before.Notes))], false; r.IntN(2) == 0 {
					d.now = d.was
				}
			}
			if drums && len(slices.DeleteFunc(slices.Clone(before.Notes), func(n sound.RollNote) bool { return n.From != from })) == 4 {
				continue // the step is full
			}
			e.endDrag(d, drums)
			drawn++

			// An edit of a part that still repeats is heard in each repeat.
			after, touched, erased := e.part(), []sound.RollNote(nil), !d.added && d.was == d.now
			for shift := 0; shift < end; shift += max(after.Bars, 1) * bar {
				for _, note := range []sound.RollNote{d.was, d.now} {
					touched = append(touched, sound.RollNote{From: note.From + shift, Until: note.Until + shift, Key: note.Key})
				}
			}
			has := slices.ContainsFunc(after.Notes, func(n sound.RollNote) bool {
				return n.From == d.now.From && n.Key == d.now.Key && (drums || n.Until == d.now.Until || d.was.From == d.now.From && !d.added)
			})
			kept, still := others(before.Notes, drums, touched...), others(after.Notes, drums)
			lost := slices.ContainsFunc(kept, func(n sound.RollNote) bool { return !slices.Contains(still, n) })
			if has == erased || lost || len(after.Notes) > len(before.Notes)+len(touched)/2 {
				t.Fatalf("%+v made\n%s\nof\n%s", *d, after.Text, before.Text)
			}
		}
		e.tune.pattern = len(e.patterns()) - 1 // no other is like it
		bars := 1 + r.IntN(12)
		if assettest.Must(t, e.setBars(strconv.Itoa(bars))); e.pattern().Bars != bars {
			t.Fatalf("the pattern has %d bars, not %d", e.pattern().Bars, bars)
		}
		assettest.Must(t, e.edit(e.deleteVoice))
	})
	if drawn < 150 {
		t.Errorf("only %d notes were edited", drawn)
	}
}

func TestABarKeepsItsLayout(t *testing.T) {
	const beat = sound.Beat
	for _, c := range []struct {
		before string
		edit   func(*part)
		after  string
	}{
		{" Db4  -\t. E4! |  G4\n", func(p *part) { p.add(sound.RollNote{From: 2 * beat, Until: 3 * beat, Key: 62}, false) }, " Db4  -\tD4 E4! |  G4\n"},
		{"C4,D4 . . ~E4!", func(p *part) {
			p.move(sound.RollNote{From: 3 * beat, Until: 4 * beat, Key: 64}, sound.RollNote{From: beat, Until: 2 * beat, Key: 65}, false)
		}, "C4,D4 ~F4! . ."},
		{"C4 | - -", func(p *part) { p.erase(sound.RollNote{Until: 8 * beat, Key: 60}) }, ". | . ."},
		{"C4", func(p *part) { p.add(sound.RollNote{From: beat / 3, Until: 2 * beat / 3, Key: 62}, false) }, "C4 D4 . . . . . . . . . ."},
		{"C4 D4 . . . . . .", func(p *part) { p.add(sound.RollNote{From: 3 * beat, Until: 3*beat + beat/3, Key: 64}, false) },
			"C4 - - D4 - - . . . . . . . . . . . . E4 - . . . ."},
	} {
		p := readPart(c.before, 4, false)
		c.edit(p)
		if got, err := p.write(); got != c.after || err != nil {
			t.Errorf("%q became %q, not %q: %v", c.before, got, c.after, err)
		}
	}
}
