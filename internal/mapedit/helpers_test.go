package mapedit_test

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/tiled"
)

const sampleXML = `<?xml version="1.0" encoding="UTF-8"?>
<!-- by hand -->
<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8" nextlayerid="4" nextobjectid="4" mood="calm">
 <editorsettings>
  <export target="out.lua"/>
 </editorsettings>
 <tileset firstgid="1" source="set.tsx"/>
 <group id="3" name="World">
  <layer id="1" name="Ground" width="4" height="2">
   <data encoding="csv">
0,0,0,0,
1,2,2147483651,4
</data>
  </layer>
 </group>
 <objectgroup id="2" name="Actors">
  <object id="1" type="hero" x="4.50" y="8" extra="kept">
   <point/>
  </object>
  <object id="2" template="crate.tx" x="16" y="8">
   <properties>
    <property name="weight" type="int" value="9"/>
   </properties>
  </object>
  <object id="3" x="1" y="1">
   <polygon points="0,0 8,0 8,4"/>
  </object>
 </objectgroup>
</map>
`

const sampleJSON = `{ "height":2,
 "layers":[
        {
         "data":[0, 0, 0, 0,
            1, 2, 2147483651, 4],
         "height":2,
         "id":1,
         "name":"Gr\u00f6und",
         "type":"tilelayer",
         "width":4
        }, 
        {
         "id":2,
         "name":"Actors",
         "objects":[
                {
                 "class":"hero",
                 "id":1,
                 "point":true,
                 "x":4.50,
                 "y":8
                }, 
                {
                 "id":2,
                 "template":".\/crate.tx",
                 "x":16,
                 "y":8
                }],
         "type":"objectgroup"
        }],
 "zebra":{"unknown":[1e3, {"a":null}]},
 "nextobjectid":3,
 "orientation":"orthogonal",
 "tileheight":8,
 "tilesets":[{"firstgid":1, "source":"set.tsx"}],
 "tilewidth":8,
 "type":"map",
 "version":"1.9",
 "width":4
}`

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write puts a map in a new folder, beside two tilesets and a template whose tile is in the second.
func write(t testing.TB, text string) (path string) {
	t.Helper()
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewNRGBA(image.Rect(0, 0, 16, 16))))
	const set = `<tileset name="set" tilewidth="8" tileheight="8"><image source="set.png"/></tileset>`
	dir := t.TempDir()
	for name, data := range map[string]string{
		"carte é.tmx": text, "set.png": picture.String(), "set.tsx": set, "props.tsx": set, "more.tsx": set,
		"crate.tx": `<template><tileset firstgid="1" source="props.tsx"/><object type="crate" gid="2" width="8" height="8">
			<properties><property name="weight" type="int" value="5"/></properties></object></template>`,
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o666))
	}
	return filepath.Join(dir, "carte é.tmx")
}

func open(t testing.TB, path string) *mapedit.Document {
	t.Helper()
	p, err := project.OnDisk(filepath.Dir(path))
	must(t, err)
	d, err := mapedit.Open(p, filepath.Base(path), undo.New())
	must(t, err)
	return d
}

func pathOf(d *mapedit.Document) string { return files.OSPath(d.Map.Files[0]) }

func text(t testing.TB, d *mapedit.Document) string {
	t.Helper()
	data, err := d.Bytes()
	must(t, err)
	return string(data)
}

func layersOf(d *mapedit.Document, kind tiled.LayerKind) (found []*tiled.Layer) {
	for _, leaf := range d.Map.Leaves() {
		if leaf.Kind == kind {
			found = append(found, leaf.Layer)
		}
	}
	return found
}

func objectsOf(d *mapedit.Document) (found []*tiled.Object) {
	for object := range d.Objects() {
		found = append(found, object)
	}
	return found
}

func put(t testing.TB, d *mapedit.Document, col, row int, gid tiled.GID) {
	t.Helper()
	must(t, d.Paint(layersOf(d, tiled.TileLayer)[0], image.Rect(col, row, col+1, row+1), func(image.Point) tiled.GID { return gid }))
}

// sameMap compares all but lines, the order of properties, and the insides of tilesets and images.
func sameMap(t testing.TB, got, want *tiled.Map) {
	t.Helper()
	ignored := []string{".Line", ".Files", ".Warnings", ".Tilesets"}
	if diff := gocmp.Diff(want, got,
		gocmp.FilterPath(func(p gocmp.Path) bool { return slices.Contains(ignored, p.Last().String()) }, gocmp.Ignore()),
		gocmp.Comparer(slices.Equal[[]tiled.GID]),
		gocmp.Comparer(func(a, b *tiled.Image) bool { return a == b || a != nil && b != nil && a.File == b.File }),
		gocmp.Comparer(func(a, b *tiled.Tile) bool {
			return a == b || a != nil && b != nil && a.ID == b.ID && a.Tileset.File == b.Tileset.File
		}),
		gocmp.Comparer(func(a, b tiled.Properties) bool { return reflect.DeepEqual(sorted(a), sorted(b)) }),
		gocmp.Transformer("list", func(objects []*tiled.Object) (list []tiled.Object) {
			for _, object := range objects {
				// A template's tileset that the map does not list is numbered anew on each load.
				if list = append(list, *object); object.Template != "" {
					list[len(list)-1].GID = object.GID.Flips()
				}
			}
			return list
		}),
	); diff != "" {
		t.Fatalf("the maps differ (-want +got):\n%s", diff)
	}
}

func sorted(properties tiled.Properties) []tiled.Property {
	return slices.SortedStableFunc(slices.Values(properties), func(a, b tiled.Property) int { return cmp.Compare(a.Name, b.Name) })
}

// wantEdited checks that a document's text is base with each old text replaced by the new one that follows it.
func wantEdited(t *testing.T, d *mapedit.Document, base string, oldNew ...string) {
	t.Helper()
	if diff := gocmp.Diff(strings.NewReplacer(oldNew...).Replace(base), text(t, d)); diff != "" {
		t.Errorf("the file differs (-want +got):\n%s", diff)
	}
}

func save(t testing.TB, d *mapedit.Document) {
	t.Helper()
	d.Commit()
	must(t, files.WriteAtomic(pathOf(d), []byte(text(t, d))))
}
