package tiled

import "io/fs"

// Load reads a map and all that it refers to. Any error is an [*Error].
func Load(fsys fs.FS, name string) (*Map, error) {
	return nil, &Error{File: name, Message: "reading maps is not implemented"}
}

// LoadTileset reads a tileset file and its images. Any error is an [*Error].
func LoadTileset(fsys fs.FS, name string) (*Tileset, error) {
	return nil, &Error{File: name, Message: "reading tilesets is not implemented"}
}
