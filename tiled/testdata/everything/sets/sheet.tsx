<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sheet" class="rock" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="99" columns="9">
 <tileoffset x="1" y="-2"/>
 <image source="sheet.png" trans="010100" width="999" height="999"/>
 <tile id="1" type="spike">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="sharp" type="bool" value="false"/>
   <property name="sound" type="file" value="ouch.wav"/>
  </properties>
  <objectgroup><object id="1" x="0" y="8"><polygon points="0,0 4,-8 8,0"/></object></objectgroup>
  <animation><frame tileid="4" duration="100"/><frame tileid="5" duration="250"/></animation>
 </tile>
 <wangsets><wangset name="edges"><properties><property name="ignored" value="yes"/></properties></wangset></wangsets>
</tileset>
