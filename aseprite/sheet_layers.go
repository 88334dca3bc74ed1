package aseprite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// splitLayers makes the sprite's layers, and returns the sheet's entries for
// each. A sheet exported with Split Layers has an entry for each layer of each
// frame, with the layer's name in brackets in its own. Any other has one layer.
func (d *sheetDecoder) splitLayers(s *sheet) ([][]sheetFrame, error) {
	layers := s.Meta.Layers
	if len(layers) > maxLayers {
		return nil, fmt.Errorf("more than the limit of %d layers; merge some", maxLayers)
	}
	byLayer := entriesByLayer(s.Frames, layers)
	if byLayer == nil {
		for _, layer := range layers {
			d.Flattened = append(d.Flattened, layer.Name)
		}
		d.Layers = []Layer{{Parent: -1, Visible: true, Opacity: 255}}
		return [][]sheetFrame{s.Frames}, nil
	}

	var runs [][]sheetFrame
	for i, run := range byLayer {
		if len(run) == 0 {
			continue // a group, or a layer that was left out
		}
		if len(runs) > 0 && len(run) != len(runs[0]) {
			return nil, fmt.Errorf("layer %q has %d frames but layer %q has %d; export without Ignore Empty",
				layers[i].Name, len(run), d.Layers[0].Name, len(runs[0]))
		}
		blend := slices.Index(blendNames(), cmp.Or(layers[i].BlendMode, "normal"))
		if blend < 0 {
			return nil, fmt.Errorf("layer %q has the unknown blend mode %q; export without Split Layers", layers[i].Name, layers[i].BlendMode)
		}
		// The export has applied the layer's opacity to its pixels.
		d.Layers = append(d.Layers, Layer{Name: layers[i].Name, Parent: -1, Visible: true, Opacity: 255, Blend: Blend(blend)})
		runs = append(runs, run)
	}
	return runs, nil
}

// entriesByLayer returns nil unless every entry names a layer.
func entriesByLayer(entries []sheetFrame, layers []sheetLayer) [][]sheetFrame {
	named, byName := map[string][]int{}, map[string][]sheetFrame{}
	for i, layer := range layers {
		named[layer.Name] = append(named[layer.Name], i)
	}
	for _, entry := range entries {
		name := lastBracketed(entry.Filename)
		if name == "" || named[name] == nil {
			return nil
		}
		byName[name] = append(byName[name], entry)
	}
	byLayer := make([][]sheetFrame, len(layers))
	for name, entries := range byName {
		// Layers may share a name, with each other and with groups. Only those with pixels are given a blend mode.
		alike := slices.DeleteFunc(slices.Clone(named[name]), func(i int) bool { return layers[i].BlendMode == "" })
		if len(alike) == 0 {
			alike = named[name]
		}
		for i, run := range splitRuns(entries, len(alike)) {
			byLayer[alike[i]] = run
		}
	}
	return byLayer
}

// splitRuns parts the entries of at most so many layers of one name. An export holds all of one layer's frames and then
// the next's, so a layer ends where a frame's number comes again. If the names do not show that, the parts are equal.
func splitRuns(entries []sheetFrame, layers int) (runs [][]sheetFrame) {
	var seen map[string]bool
	for _, entry := range entries {
		after := entry.Filename[strings.LastIndexByte(entry.Filename, ')'):]
		if seen == nil || seen[after] {
			runs, seen = append(runs, nil), map[string]bool{}
		}
		seen[after], runs[len(runs)-1] = true, append(runs[len(runs)-1], entry)
	}
	if len(runs) > layers {
		return slices.Collect(slices.Chunk(entries, (len(entries)+layers-1)/layers))
	}
	return runs
}

// lastBracketed returns what is inside the last pair of round brackets, which
// may hold other pairs.
func lastBracketed(name string) string {
	end := strings.LastIndexByte(name, ')')
	depth := 0
	for i := end; i >= 0; i-- {
		switch name[i] {
		case ')':
			depth++
		case '(':
			if depth--; depth == 0 {
				return name[i+1 : end]
			}
		}
	}
	return ""
}

// blendNames lists what sheets call each Blend.
func blendNames() []string {
	return []string{
		"normal", "multiply", "screen", "overlay", "darken", "lighten", "color_dodge", "color_burn",
		"hard_light", "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation", "hsl_color",
		"hsl_luminosity", "addition", "subtract", "divide",
	}
}
