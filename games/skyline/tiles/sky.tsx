<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sky" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="sky.png" width="256" height="320"/>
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
 <tile id="48" type="solid" probability="0.15"/>
 <tile id="49" type="solid" probability="0.15"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid" probability="0.15"/>
 <tile id="53" type="solid" probability="0.15"/>
 <tile id="54" type="solid" probability="0.15"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="brick"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="heart-block">
  <animation>
   <frame tileid="63" duration="500"/>
   <frame tileid="150" duration="150"/>
   <frame tileid="63" duration="120"/>
   <frame tileid="150" duration="150"/>
  </animation>
 </tile>
 <tile id="64" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="67" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,12 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,4 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,4 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,12 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="96" type="one-way"/>
 <tile id="97" type="one-way"/>
 <tile id="98" type="one-way"/>
 <tile id="99" type="one-way"/>
 <tile id="100" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,12 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="101" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,4 16,12 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4 16,0 16,8 0,12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="104" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,4 16,12 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4 16,8 16,16 0,12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,12 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="one-way"/>
 <tile id="113" type="one-way"/>
 <tile id="114" type="one-way"/>
 <tile id="118" type="ladder"/>
 <tile id="119" type="ladder"/>
 <tile id="120" type="spike">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="121" type="one-way"/>
 <tile id="128" type="lava">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="16" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="128" duration="160"/>
   <frame tileid="129" duration="160"/>
   <frame tileid="130" duration="160"/>
   <frame tileid="131" duration="160"/>
  </animation>
 </tile>
 <tile id="132" type="lava">
  <animation>
   <frame tileid="132" duration="160"/>
   <frame tileid="133" duration="160"/>
   <frame tileid="134" duration="160"/>
   <frame tileid="135" duration="160"/>
  </animation>
 </tile>
 <tile id="136" type="gem">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="2" width="10" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="136" duration="500"/>
   <frame tileid="137" duration="100"/>
   <frame tileid="138" duration="100"/>
   <frame tileid="139" duration="100"/>
  </animation>
 </tile>
 <tile id="140" type="gem">
  <properties>
   <property name="value" type="int" value="500"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="1" width="12" height="13"/>
  </objectgroup>
  <animation>
   <frame tileid="140" duration="400"/>
   <frame tileid="141" duration="100"/>
   <frame tileid="142" duration="100"/>
   <frame tileid="143" duration="100"/>
  </animation>
 </tile>
 <tile id="144" type="prize">
  <properties>
   <property name="item" value="gem"/>
   <property name="spent" type="int" value="62"/>
  </properties>
  <animation>
   <frame tileid="144" duration="900"/>
   <frame tileid="147" duration="80"/>
   <frame tileid="148" duration="80"/>
   <frame tileid="149" duration="80"/>
  </animation>
 </tile>
 <tile id="145" type="prize">
  <properties>
   <property name="item" value="mushroom"/>
   <property name="spent" type="int" value="62"/>
  </properties>
  <animation>
   <frame tileid="145" duration="900"/>
   <frame tileid="147" duration="80"/>
   <frame tileid="148" duration="80"/>
   <frame tileid="149" duration="80"/>
  </animation>
 </tile>
 <tile id="146" type="prize">
  <properties>
   <property name="item" value="heart"/>
   <property name="spent" type="int" value="62"/>
  </properties>
  <animation>
   <frame tileid="146" duration="900"/>
   <frame tileid="147" duration="80"/>
   <frame tileid="148" duration="80"/>
   <frame tileid="149" duration="80"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="150"/>
   <frame tileid="157" duration="150"/>
   <frame tileid="158" duration="150"/>
   <frame tileid="159" duration="150"/>
  </animation>
 </tile>
 <tile id="160" type="one-way"/>
 <tile id="161" type="one-way"/>
 <tile id="162" type="one-way"/>
 <tile id="163" type="one-way"/>
 <tile id="176" type="one-way"/>
 <tile id="177" type="one-way"/>
 <tile id="178" type="one-way"/>
 <tile id="179" type="one-way"/>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="220"/>
   <frame tileid="211" duration="220"/>
   <frame tileid="212" duration="220"/>
   <frame tileid="213" duration="220"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="140"/>
   <frame tileid="215" duration="140"/>
   <frame tileid="216" duration="140"/>
   <frame tileid="217" duration="140"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="220"/>
   <frame tileid="227" duration="220"/>
   <frame tileid="228" duration="220"/>
   <frame tileid="229" duration="220"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="140"/>
   <frame tileid="231" duration="140"/>
   <frame tileid="232" duration="140"/>
   <frame tileid="233" duration="140"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="180"/>
   <frame tileid="243" duration="180"/>
   <frame tileid="246" duration="180"/>
   <frame tileid="249" duration="180"/>
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="180"/>
   <frame tileid="244" duration="180"/>
   <frame tileid="247" duration="180"/>
   <frame tileid="250" duration="180"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="180"/>
   <frame tileid="245" duration="180"/>
   <frame tileid="248" duration="180"/>
   <frame tileid="251" duration="180"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="180"/>
   <frame tileid="259" duration="180"/>
   <frame tileid="262" duration="180"/>
   <frame tileid="265" duration="180"/>
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="180"/>
   <frame tileid="260" duration="180"/>
   <frame tileid="263" duration="180"/>
   <frame tileid="266" duration="180"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="180"/>
   <frame tileid="261" duration="180"/>
   <frame tileid="264" duration="180"/>
   <frame tileid="267" duration="180"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="180"/>
   <frame tileid="275" duration="180"/>
   <frame tileid="278" duration="180"/>
   <frame tileid="281" duration="180"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="180"/>
   <frame tileid="276" duration="180"/>
   <frame tileid="279" duration="180"/>
   <frame tileid="282" duration="180"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="180"/>
   <frame tileid="277" duration="180"/>
   <frame tileid="280" duration="180"/>
   <frame tileid="283" duration="180"/>
  </animation>
 </tile>
 <tile id="288" type="water">
  <animation>
   <frame tileid="288" duration="200"/>
   <frame tileid="289" duration="200"/>
   <frame tileid="290" duration="200"/>
   <frame tileid="291" duration="200"/>
  </animation>
 </tile>
 <tile id="292" type="water">
  <animation>
   <frame tileid="292" duration="200"/>
   <frame tileid="293" duration="200"/>
   <frame tileid="294" duration="200"/>
   <frame tileid="295" duration="200"/>
  </animation>
 </tile>
 <tile id="296" type="ice"/>
 <tile id="297" type="ice"/>
 <tile id="298" type="crumble"/>
 <tile id="299" type="breakable"/>
 <tile id="304" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1"/>
  </properties>
  <animation>
   <frame tileid="304" duration="33"/>
   <frame tileid="305" duration="33"/>
   <frame tileid="306" duration="33"/>
   <frame tileid="307" duration="33"/>
  </animation>
 </tile>
 <tile id="308" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1"/>
  </properties>
  <animation>
   <frame tileid="308" duration="33"/>
   <frame tileid="309" duration="33"/>
   <frame tileid="310" duration="33"/>
   <frame tileid="311" duration="33"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Terrain" type="mixed" tile="0">
   <wangcolor name="Ground" color="#ff8000" tile="46" probability="1"/>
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
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
 </wangsets>
</tileset>
