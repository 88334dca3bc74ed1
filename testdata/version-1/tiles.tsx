<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one-way"/>
 <tile id="2" type="ladder"/>
 <tile id="3" type="spike"/>
 <tile id="4" type="gem"/>
 <tile id="5" type="brick"/>
 <tile id="6" type="prize"/>
</tileset>
