<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="shore" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="shore.png" width="256" height="192"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid" probability="0.03"/>
 <tile id="48" type="solid" probability="0.03"/>
 <tile id="49" type="solid" probability="0.03"/>
 <tile id="50" type="solid" probability="0.03"/>
 <tile id="51" type="solid" probability="0.03"/>
 <tile id="52" type="solid" probability="0.03"/>
 <tile id="53" type="solid" probability="0.03"/>
 <tile id="54" type="solid" probability="0.03"/>
 <tile id="55" type="solid" probability="0.03"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="160" type="one-way"/>
 <tile id="161" type="one-way"/>
 <tile id="162" type="one-way"/>
 <tile id="163" type="ladder"/>
 <tile id="164" type="spike"><objectgroup><object id="1" x="2" y="10" width="12" height="6"/></objectgroup></tile>
 <tile id="165" type="spike"><objectgroup><object id="1" x="2" y="0" width="12" height="6"/></objectgroup></tile>
 <tile id="166" type="spike"><objectgroup><object id="1" x="0" y="2" width="6" height="12"/></objectgroup></tile>
 <tile id="167" type="spike"><objectgroup><object id="1" x="10" y="2" width="6" height="12"/></objectgroup></tile>
 <tile id="168" type="crumble"/>
 <tile id="169" type="breakable"/>
 <tile id="170" type="conveyor"><properties><property name="speed" type="float" value="0.75"/></properties><animation><frame tileid="170" duration="50"/><frame tileid="171" duration="50"/><frame tileid="172" duration="50"/><frame tileid="173" duration="50"/></animation></tile>
 <tile id="176" type="water"><animation><frame tileid="176" duration="180"/><frame tileid="177" duration="180"/><frame tileid="178" duration="180"/><frame tileid="179" duration="180"/></animation></tile>
 <tile id="180" type="water"/>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="0">
   <wangcolor name="Ground" color="#6d6f96" tile="46" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Back wall" type="mixed" tile="64">
   <wangcolor name="Back wall" color="#2c2f55" tile="110" probability="1"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="85" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
