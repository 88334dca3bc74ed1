<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="16" tileheight="16" tilecount="1024" columns="32">
 <image source="props.png" width="512" height="512"/>
 <tile id="512"><animation><frame tileid="512" duration="150"/><frame tileid="517" duration="150"/><frame tileid="522" duration="150"/><frame tileid="527" duration="150"/></animation></tile>
 <tile id="513"><animation><frame tileid="513" duration="150"/><frame tileid="518" duration="150"/><frame tileid="523" duration="150"/><frame tileid="528" duration="150"/></animation></tile>
 <tile id="514"><animation><frame tileid="514" duration="150"/><frame tileid="519" duration="150"/><frame tileid="524" duration="150"/><frame tileid="529" duration="150"/></animation></tile>
 <tile id="515"><animation><frame tileid="515" duration="150"/><frame tileid="520" duration="150"/><frame tileid="525" duration="150"/><frame tileid="530" duration="150"/></animation></tile>
 <tile id="516"><animation><frame tileid="516" duration="150"/><frame tileid="521" duration="150"/><frame tileid="526" duration="150"/><frame tileid="531" duration="150"/></animation></tile>
 <tile id="544"><animation><frame tileid="544" duration="150"/><frame tileid="549" duration="150"/><frame tileid="554" duration="150"/><frame tileid="559" duration="150"/></animation></tile>
 <tile id="545"><animation><frame tileid="545" duration="150"/><frame tileid="550" duration="150"/><frame tileid="555" duration="150"/><frame tileid="560" duration="150"/></animation></tile>
 <tile id="546"><animation><frame tileid="546" duration="150"/><frame tileid="551" duration="150"/><frame tileid="556" duration="150"/><frame tileid="561" duration="150"/></animation></tile>
 <tile id="547"><animation><frame tileid="547" duration="150"/><frame tileid="552" duration="150"/><frame tileid="557" duration="150"/><frame tileid="562" duration="150"/></animation></tile>
 <tile id="548"><animation><frame tileid="548" duration="150"/><frame tileid="553" duration="150"/><frame tileid="558" duration="150"/><frame tileid="563" duration="150"/></animation></tile>
 <tile id="576"><animation><frame tileid="576" duration="150"/><frame tileid="581" duration="150"/><frame tileid="586" duration="150"/><frame tileid="591" duration="150"/></animation></tile>
 <tile id="577"><animation><frame tileid="577" duration="150"/><frame tileid="582" duration="150"/><frame tileid="587" duration="150"/><frame tileid="592" duration="150"/></animation></tile>
 <tile id="578"><animation><frame tileid="578" duration="150"/><frame tileid="583" duration="150"/><frame tileid="588" duration="150"/><frame tileid="593" duration="150"/></animation></tile>
 <tile id="579"><animation><frame tileid="579" duration="150"/><frame tileid="584" duration="150"/><frame tileid="589" duration="150"/><frame tileid="594" duration="150"/></animation></tile>
 <tile id="580"><animation><frame tileid="580" duration="150"/><frame tileid="585" duration="150"/><frame tileid="590" duration="150"/><frame tileid="595" duration="150"/></animation></tile>
 <tile id="608"><animation><frame tileid="608" duration="150"/><frame tileid="613" duration="150"/><frame tileid="618" duration="150"/><frame tileid="623" duration="150"/></animation></tile>
 <tile id="609"><animation><frame tileid="609" duration="150"/><frame tileid="614" duration="150"/><frame tileid="619" duration="150"/><frame tileid="624" duration="150"/></animation></tile>
 <tile id="610"><animation><frame tileid="610" duration="150"/><frame tileid="615" duration="150"/><frame tileid="620" duration="150"/><frame tileid="625" duration="150"/></animation></tile>
 <tile id="611"><animation><frame tileid="611" duration="150"/><frame tileid="616" duration="150"/><frame tileid="621" duration="150"/><frame tileid="626" duration="150"/></animation></tile>
 <tile id="612"><animation><frame tileid="612" duration="150"/><frame tileid="617" duration="150"/><frame tileid="622" duration="150"/><frame tileid="627" duration="150"/></animation></tile>
 <tile id="640"><animation><frame tileid="640" duration="150"/><frame tileid="645" duration="150"/><frame tileid="650" duration="150"/><frame tileid="655" duration="150"/></animation></tile>
 <tile id="641"><animation><frame tileid="641" duration="150"/><frame tileid="646" duration="150"/><frame tileid="651" duration="150"/><frame tileid="656" duration="150"/></animation></tile>
 <tile id="642"><animation><frame tileid="642" duration="150"/><frame tileid="647" duration="150"/><frame tileid="652" duration="150"/><frame tileid="657" duration="150"/></animation></tile>
 <tile id="643"><animation><frame tileid="643" duration="150"/><frame tileid="648" duration="150"/><frame tileid="653" duration="150"/><frame tileid="658" duration="150"/></animation></tile>
 <tile id="644"><animation><frame tileid="644" duration="150"/><frame tileid="649" duration="150"/><frame tileid="654" duration="150"/><frame tileid="659" duration="150"/></animation></tile>
 <tile id="682"><animation><frame tileid="682" duration="300"/><frame tileid="683" duration="300"/><frame tileid="684" duration="300"/><frame tileid="685" duration="300"/></animation></tile>
 <tile id="714"><animation><frame tileid="714" duration="300"/><frame tileid="715" duration="300"/><frame tileid="716" duration="300"/><frame tileid="717" duration="300"/></animation></tile>
 <tile id="746"><animation><frame tileid="746" duration="300"/><frame tileid="747" duration="300"/><frame tileid="748" duration="300"/><frame tileid="749" duration="300"/></animation></tile>
 <tile id="778"><animation><frame tileid="778" duration="300"/><frame tileid="779" duration="300"/><frame tileid="780" duration="300"/><frame tileid="781" duration="300"/></animation></tile>
 <tile id="810"><animation><frame tileid="810" duration="300"/><frame tileid="811" duration="300"/><frame tileid="812" duration="300"/><frame tileid="813" duration="300"/></animation></tile>
 <tile id="916"><animation><frame tileid="916" duration="150"/><frame tileid="919" duration="150"/><frame tileid="922" duration="150"/><frame tileid="925" duration="150"/></animation></tile>
 <tile id="917"><animation><frame tileid="917" duration="150"/><frame tileid="920" duration="150"/><frame tileid="923" duration="150"/><frame tileid="926" duration="150"/></animation></tile>
 <tile id="918"><animation><frame tileid="918" duration="150"/><frame tileid="921" duration="150"/><frame tileid="924" duration="150"/><frame tileid="927" duration="150"/></animation></tile>
 <tile id="948"><animation><frame tileid="948" duration="150"/><frame tileid="951" duration="150"/><frame tileid="954" duration="150"/><frame tileid="957" duration="150"/></animation></tile>
 <tile id="949"><animation><frame tileid="949" duration="150"/><frame tileid="952" duration="150"/><frame tileid="955" duration="150"/><frame tileid="958" duration="150"/></animation></tile>
 <tile id="950"><animation><frame tileid="950" duration="150"/><frame tileid="953" duration="150"/><frame tileid="956" duration="150"/><frame tileid="959" duration="150"/></animation></tile>
 <tile id="980"><animation><frame tileid="980" duration="150"/><frame tileid="983" duration="150"/><frame tileid="986" duration="150"/><frame tileid="989" duration="150"/></animation></tile>
 <tile id="981"><animation><frame tileid="981" duration="150"/><frame tileid="984" duration="150"/><frame tileid="987" duration="150"/><frame tileid="990" duration="150"/></animation></tile>
 <tile id="982"><animation><frame tileid="982" duration="150"/><frame tileid="985" duration="150"/><frame tileid="988" duration="150"/><frame tileid="991" duration="150"/></animation></tile>
 <tile id="606"><animation><frame tileid="606" duration="300"/><frame tileid="607" duration="300"/></animation></tile>
 <tile id="638"><animation><frame tileid="638" duration="300"/><frame tileid="639" duration="300"/></animation></tile>
 <tile id="690"><animation><frame tileid="690" duration="300"/><frame tileid="691" duration="300"/></animation></tile>
 <tile id="722"><animation><frame tileid="722" duration="300"/><frame tileid="723" duration="300"/></animation></tile>
 <tile id="964"><animation><frame tileid="964" duration="300"/><frame tileid="965" duration="300"/><frame tileid="966" duration="300"/><frame tileid="967" duration="300"/></animation></tile>
 <tile id="996"><animation><frame tileid="996" duration="300"/><frame tileid="997" duration="300"/><frame tileid="998" duration="300"/><frame tileid="999" duration="300"/></animation></tile>
 <tile id="969"><animation><frame tileid="969" duration="300"/><frame tileid="970" duration="300"/></animation></tile>
 <tile id="1017"><animation><frame tileid="1017" duration="70"/><frame tileid="1018" duration="70"/><frame tileid="1019" duration="70"/><frame tileid="1020" duration="70"/></animation></tile>
</tileset>
