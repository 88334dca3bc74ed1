package content

import "github.com/tickcade/tickcade/tiled"

// ConditionalClass is the class that ground or scenery gets if it has an "if". The grid cannot hold what comes and
// goes, so a genre that has a kind of this name makes an actor of it. Its picture stays part of the map.
const ConditionalClass = "conditional-shape"

// conditionOf returns the "if" of an object that is no actor, and whether an actor can stand in for that object.
func (r *Room) conditionOf(o *tiled.Object, role *Role) (condition Properties, possible bool) {
	property, _ := Properties(o.Properties).Get("if")
	if Normal(property.Value) == "" || role == nil && o.Tile == nil || !r.isKind(ConditionalClass) {
		return nil, false
	}
	isBox := o.Rotation == 0 && o.Width > 0 && o.Height > 0 && (o.Tile == nil && o.Shape == tiled.ShapeRectangle || o.Tile != nil && len(o.Tile.Shapes) == 0)
	return Properties{property}, role == nil || isBox && (role.Name == "solid" || role.Name == "one-way")
}

// readLandmark adds an object that is ground, scenery or only a place.
func (r *Room) readLandmark(source *tiled.Object, role *Role, offset tiled.Point, problems *Problems) {
	box, ok := r.objectBox(source, offset)
	if !ok {
		return
	}
	object := r.objectOf(source, source.Class)
	object.place, object.Class = object.Place(), ""
	object.Box, object.Points = box, r.objectPoints(source, offset)
	condition, possible := r.conditionOf(source, role)
	if possible {
		object.Class, object.Properties, object.Role = ConditionalClass, condition, role
		r.Objects = append(r.Objects, object)
		return
	}
	if r.landmarks = append(r.landmarks, object); condition != nil {
		problems.Add(r.Warning(object.Place(), "this %s is always there, since of the ground only a solid or one-way rectangle takes \"if\"; "+
			"make it one, or let a table with the verb \"tile\" put it there", role.Name))
	}
}
