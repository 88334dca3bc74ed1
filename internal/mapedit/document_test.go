package mapedit_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/tiled"
)

func TestXMLDiffsAreSmall(t *testing.T) {
	d := open(t, write(t, sampleXML))
	objects := objectsOf(d)
	put(t, d, 1, 0, 3|tiled.FlipVertical)
	d.Move(objects[0], tiled.Point{X: 4.5, Y: 16})
	d.ResetProperty(objects[1], "Weight")
	d.Delete(objects[2])
	lift, err := d.AddObject(layersOf(d, tiled.ObjectLayer)[0], "lift", tiled.Rect{X: 8, Width: 16, Height: 4})
	must(t, err)
	must(t, d.SetProperty(lift, tiled.Property{Name: "say", Type: tiled.TypeString, Value: `<"a" & b>`}))
	if weight, _ := objects[1].Properties.Get("weight"); weight.Value != "5" {
		t.Errorf("the weight is %q, not the template's", weight.Value)
	}
	wantEdited(t, d, sampleXML,
		"0,0,0,0,", "0,1073741827,0,0,",
		`nextobjectid="4"`, `nextobjectid="5"`,
		`x="4.50" y="8"`, `x="4.50" y="16"`,
		`>
   <properties>
    <property name="weight" type="int" value="9"/>
   </properties>
  </object>`, "/>",
		`<object id="3" x="1" y="1">
   <polygon points="0,0 8,0 8,4"/>`, `<object id="4" type="lift" x="8" y="0" width="16" height="4">
   <properties>
    <property name="say" value="&lt;&quot;a&quot; &amp; b>"/>
   </properties>`)
}

func TestJSONDiffsAreSmall(t *testing.T) {
	d := open(t, write(t, sampleJSON))
	put(t, d, 3, 1, 0)
	_, err := d.AddObject(layersOf(d, tiled.ObjectLayer)[0], "walker", tiled.Rect{X: 2, Y: 3})
	must(t, err)
	d.Delete(objectsOf(d)[1])
	wantEdited(t, d, sampleJSON, "2147483651, 4]", "2147483651, 0]", `"nextobjectid":3`, `"nextobjectid":4`,
		`"id":2,
                 "template":".\/crate.tx",
                 "x":16,
                 "y":8
                }`, `"class":"walker",
                 "height":0,
                 "id":3,
                 "name":"",
                 "point":true,
                 "rotation":0,
                 "visible":true,
                 "width":0,
                 "x":2,
                 "y":3
                }`)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	accented := strings.Replace(sampleXML, "calm", "café", 1)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(accented, "UTF-8", "UTF-16", 1))
	must(t, err)
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for name, c := range map[string]struct{ file, want string }{
		"XML with a mark and CRLF":  {windows(accented), windows(accented)},
		"JSON with a mark and CRLF": {windows(sampleJSON), windows(sampleJSON)},
		"Latin-1":                   {strings.NewReplacer("UTF-8", "ISO-8859-1", "é", "\xe9").Replace(accented), accented},
		"UTF-16":                    {utf16, accented},
	} {
		t.Run(name, func(t *testing.T) {
			d := open(t, write(t, c.file))
			wantEdited(t, d, c.file)
			put(t, d, 3, 1, 1)
			wantEdited(t, d, c.want, "651,4", "651,1", "651, 4", "651, 1")
		})
	}
}

func TestCopiesKeepWhatIsUnknownAndTheirLinks(t *testing.T) {
	d := open(t, write(t, sampleXML))
	objects := objectsOf(d)
	d.Link(objects[0], "friend", objects[1])
	copies, err := d.Duplicate(objects[0], objects[1])
	must(t, err)
	d.Delete(objects[1])
	cut, _ := objects[0].Properties.Get("friend")
	copied, _ := copies[0].Properties.Get("friend")
	if kept := strings.Count(text(t, d), `extra="kept"`); cut.Value != "0" || copied.Value != "5" || kept != 2 {
		t.Errorf("the links are %q and %q, with %d unknown attributes", cut.Value, copied.Value, kept)
	}
}

func TestFillStopsAtOtherTiles(t *testing.T) {
	d := open(t, write(t, sampleXML))
	put(t, d, 2, 0, 1)
	must(t, d.Fill(layersOf(d, tiled.TileLayer)[0], image.Pt(0, 0), autotile.Solid(image.Rectangle{}, 4)))
	wantEdited(t, d, sampleXML, "0,0,0,0,", "4,4,1,0,")
}

func TestResizeKeepsThingsInPlace(t *testing.T) {
	d := open(t, write(t, sampleXML))
	must(t, d.Resize(image.Rect(-1, 0, 2, 3), nil))
	wantEdited(t, d, sampleXML, `width="4" height="2"`, `width="3" height="3"`, "0,0,0,0,\n1,2,2147483651,4", "0,0,0,\n0,1,2,\n0,0,0",
		`x="4.50"`, `x="12.5"`, `x="16"`, `x="24"`, `x="1"`, `x="9"`)
	for _, bounds := range []image.Rectangle{{}, image.Rect(0, 0, 4097, 1), image.Rect(0, 0, 4096, 1025)} {
		if err := d.Resize(bounds, nil); err == nil || !strings.Contains(err.Error(), "4096") {
			t.Errorf("resizing to %v: %v", bounds, err)
		}
	}
}

func TestValuesMustSuitTheirType(t *testing.T) {
	d := open(t, write(t, sampleJSON))
	for _, kind := range []tiled.PropertyType{tiled.TypeInt, tiled.TypeFloat, tiled.TypeBool, tiled.TypeObject, tiled.TypeColour} {
		if d.SetProperty(nil, tiled.Property{Name: "p", Type: kind, Value: "NaN"}) == nil || d.CanUndo() {
			t.Errorf("a property of type %s took NaN", kind)
		}
	}
}

func TestResizeKeepsParallaxWhicheverSignTheOriginHas(t *testing.T) {
	d := open(t, write(t, `<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8" parallaxoriginx="5">
		<group parallaxx="0.5"><imagelayer parallaxx="0.5" parallaxy="0" offsetx="3"/><layer><data encoding="csv">0,0,0,0,0,0,0,0</data></layer></group>
		<objectgroup name="cast" parallaxx="0.5"/></map>`))
	must(t, d.Resize(image.Rect(-2, -1, 4, 2), func(leaf tiled.Leaf) bool { return leaf.Name == "cast" }))
	save(t, d)
	m := open(t, pathOf(d)).Map
	// The view moves 16 right and 8 down with the tiles. A picture follows it by its parallax alone, and tiles less their own move.
	for i, want := range []tiled.Point{{X: 3 + 16*0.25}, {X: -16 * 0.5}, {}} {
		if got := m.Leaves()[i].Offset; got != want || m.ParallaxOrigin != (tiled.Point{X: 5}) {
			t.Errorf("layer %d is at %v and the origin at %v; want %v", i, got, m.ParallaxOrigin, want)
		}
	}
}

func TestAnEditSurvivesWhatATileAndATemplateSet(t *testing.T) {
	weight := func(n string) string {
		return `<properties><property name="weight" type="int" value="` + n + `"/></properties>`
	}
	for name, c := range map[string]struct{ template, object, inherited string }{
		"the template over its tile": {weight("3"), "", "3"},
		"another tile":               {"", `gid="2"`, "2"},
	} {
		path := write(t, `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="set.tsx"/>
			<objectgroup><object id="1" template="crate.tx" `+c.object+`/></objectgroup></map>`)
		for file, text := range map[string]string{
			"set.tsx":  `<tileset tilewidth="8" tileheight="8"><image source="set.png"/><tile id="0">` + weight("1") + `</tile><tile id="1">` + weight("2") + `</tile></tileset>`,
			"crate.tx": `<template><tileset firstgid="1" source="set.tsx"/><object gid="1">` + c.template + `</object></template>`,
		} {
			must(t, os.WriteFile(filepath.Join(filepath.Dir(path), file), []byte(text), 0o666))
		}
		d := open(t, path)
		saved := func() string {
			save(t, d)
			p, _ := objectsOf(open(t, path))[0].Properties.Get("weight")
			return p.Value
		}
		must(t, d.SetProperty(objectsOf(d)[0], tiled.Property{Name: "weight", Type: tiled.TypeInt, Value: "1"}))
		if got := saved(); got != "1" {
			t.Errorf("%s: the edit came back as %s", name, got)
		}
		d.ResetProperty(objectsOf(d)[0], "weight")
		if shown, _ := objectsOf(d)[0].Properties.Get("weight"); shown.Value != c.inherited || saved() != c.inherited {
			t.Errorf("%s: a reset shows %s and saves %s; want %s", name, shown.Value, saved(), c.inherited)
		}
	}
}
