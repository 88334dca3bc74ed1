package ldtk

import "encoding/json"

// These types mirror the JSON, as far as it is read. Whole numbers have 32 bits
// so that a file loads on every machine or on none.

type savedProject struct {
	JSONVersion     string
	DefaultGridSize int32
	WorldLayout     Layout
	DummyWorldIID   string
	Levels          []savedLevel
	Worlds          []savedWorld
	Defs            struct {
		Layers   []savedLayerDef
		Tilesets []savedTileset
	}
}

type savedWorld struct {
	Identifier, IID string
	WorldLayout     Layout
	Levels          []savedLevel
}

type savedLayerDef struct {
	UID                              int32
	ParallaxFactorX, ParallaxFactorY float64
	ParallaxScaling                  bool
	TilePivotX, TilePivotY           float64
	IntGridValues                    []struct {
		Value, GroupUID   int32
		Identifier, Color string
	}
	IntGridValuesGroups []struct {
		UID        int32
		Identifier string
	}

	values []Value
}

type savedTileset struct {
	UID, TileGridSize   int32
	Identifier, RelPath string
	EnumTags            []struct {
		EnumValueID string
		TileIDs     []int32
	}
	CustomData []struct {
		TileID int32
		Data   string
	}
}

type savedLevel struct {
	Identifier, IID                   string
	PxWid, PxHei                      int32
	WorldX, WorldY, WorldDepth        int32
	ExternalRelPath, BgRelPath, BgPos string
	BgPivotX, BgPivotY                float64
	Colour                            string `json:"__bgColor"`
	Placing                           *struct {
		TopLeftPx, Scale [2]float64
		CropRect         [4]float64
	} `json:"__bgPos"`
	Neighbours     []struct{ LevelIID, Dir string } `json:"__neighbours"`
	FieldInstances []savedField
	LayerInstances []savedLayer
}

type savedLayer struct {
	Identifier                string    `json:"__identifier"`
	Kind                      LayerKind `json:"__type"`
	Cols                      int32     `json:"__cWid"`
	Rows                      int32     `json:"__cHei"`
	GridSize                  int32     `json:"__gridSize"`
	Opacity                   *float64  `json:"__opacity"`
	OffsetX                   int32     `json:"__pxTotalOffsetX"`
	OffsetY                   int32     `json:"__pxTotalOffsetY"`
	TilesetUID                *int32    `json:"__tilesetDefUid"`
	IID                       string
	LayerDefUID               int32
	Visible                   *bool
	IntGridCSV                []int32
	AutoLayerTiles, GridTiles []savedTile
	EntityInstances           []savedEntity
}

type savedTile struct {
	Px, Src [2]int32
	F, T    int32
	A       *float64
}

type savedEntity struct {
	Identifier     string       `json:"__identifier"`
	Pivot          [2]float64   `json:"__pivot"`
	Tags           []string     `json:"__tags"`
	Tile           *savedRegion `json:"__tile"`
	IID            string
	Px             [2]float64
	Width, Height  float64
	FieldInstances []savedField
}

type savedRegion struct{ TilesetUID, X, Y, W, H int32 }

type savedField struct {
	Identifier string          `json:"__identifier"`
	Type       string          `json:"__type"`
	Value      json.RawMessage `json:"__value"`
}
