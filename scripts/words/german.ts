// The German words, from the list that Tanglet carries.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { FIRST_NAMES, inflect, split, type Vocabulary } from './vocabulary';

/** The list has no words of two letters. */
const TWO_LETTERS = `aa ab ad ah äh am an ar as äs at au ay bi bö da de do du eh ei er es et ex ey fa go ha hä he hi hm ho
  hu hü ih im in ix ja je la ma mi my na ne nö nu ny ob öd oh oi ök öl om on or os pi po qi re sä si so st ta ti tö tu ud
  uh ui ul um ur üb uz wo xi yo zu`;

// The list does not say which words are common either, so the everyday words are these.
const SMALL_WORDS = `ab aber acht alle allein allen alles als also am an ans auch auf aus außen bald bei beide beim bis bitte
  da dabei dafür daher damit danach danke dann daran darauf darin darum das dass davon dazu dem den denn der des dich die
  dies diese diesem diesen dieser dieses dir doch dort drei drin du durch eben egal eher eins elf er erst erste es etwa etwas
  euch euer eure fast fort fünf für gar gegen genau genug gern gerne gestern hallo her heraus herein heute hier hin hinein
  hinten hinter hundert ich ihm ihn ihnen ihr ihre im immer in innen ins ja je jede jeden jeder jedes jemand jetzt kaum
  leider links los mal man mehr mich mir mit morgen na nach neben nein neun nicht nichts nie niemand noch nun nur ob oben
  oder oft oh ohne rechts schon sechs sehr seit selbst sich sie sieben so sofort sogar sonst tausend über um und uns unser
  unten unter viel viele vier vom von vor vorbei vorn wann warum was weg wegen weil wem wen wenig wenn wer wie wieder wieso
  wir wo woher wohin wohl zehn zu zuerst zum zur zurück zusammen zwar zwei zwölf`;
const NOUNS = `Aal Abend Adler Affe Affen Ampel Angel Angst Apfel Äpfel Arbeit Arm Arme Art Arzt Ast Äste Atem Auge Augen Auto
  Autos Axt Baby Bach Bad Bahn Ball Bälle Banane Band Bank Bär Bären Bart Bauch Bauer Baum Bäume Beere Beeren Beet Bein Beine
  Berg Berge Beruf Besen Bett Betten Biene Bienen Bild Bilder Birne Blatt Blitz Blume Blumen Blut Boden Bogen Bohne Boot Boote
  Box Brief Briefe Brille Brot Brote Brücke Bruder Buch Bücher Burg Bus Busch Butter Chef Chor Clown Comic Dach Dame Damen
  Daumen Decke Dieb Ding Dinge Dorf Dorn Dose Dosen Drache Duft Durst Ecke Ecken Ei Eiche Eier Eimer Eis Eisen Eltern Ende
  Engel Enkel Ente Enten Erbse Erde Esel Eule Eulen Euro Faden Fahne Fahrt Fall Familie Farbe Farben Fass Faust Feder Fee Feen
  Fehler Feier Feld Fell Fels Fenster Ferien Fest Feuer Film Finger Fisch Fische Flasche Fleck Floh Flöte Flug Flur Fluss Form
  Foto Fotos Frau Frauen Freude Freund Frosch Fuchs Fuß Füße Gabel Gans Garten Gas Gast Geist Geld Gemüse Gift Glas Glück
  Gold Gott Gras Gruß Gurke Haar Haare Hafen Hahn Hai Haken Hals Hammer Hand Hände Hase Hasen Haus Häuser Haut Hecke Heft
  Hefte Held Helm Hemd Henne Herbst Herd Herr Herz Heu Hexe Hexen Hilfe Himmel Hirsch Hobby Hof Höhle Holz Honig Horn Hose
  Hosen Hotel Huf Hügel Huhn Hund Hunde Hunger Hut Hüte Hütte Idee Ideen Igel Insel Jacke Jagd Jäger Jahr Jahre Juli Junge
  Juni Käfer Kaffee Kakao Kalb Kamel Kamm Kanne Karte Karten Käse Kasse Katze Katzen Keks Keller Kern Kerze Kette Kind Kinder
  Kinn Kino Kirche Kissen Kiste Klasse Klee Kleid Knie Knopf Koch Koffer Kohl König Kopf Korb Korn Kraft Kran Kreis Kreuz
  Krone Küche Kuchen Kugel Kuh Kühe Kunst Kuss Laden Lamm Lampe Land Lärm Laub Leder Lehrer Leine Leiter Leute Licht Lied
  Lieder Linie Lippe Liste Liter Loch Löffel Lohn Löwe Löwen Luft Lupe Lust Mädchen Magen Mai Mais Mama Mann Männer Mantel
  Markt März Mauer Maus Mäuse Meer Mehl Mensch Messer Meter Milch Minute Mitte Möhre Monat Mond Moos Motor Möwe Mücke Müll
  Mund Musik Mut Mutter Mütze Nacht Nadel Nagel Name Namen Nase Nasen Natur Nebel Nest Netz Norden Note Noten Nudel Nuss Obst
  Ofen Ohr Ohren Öl Oma Omas Onkel Opa Opas Ort Orte Osten Paar Paket Papa Papier Park Pause Pfeil Pferd Pferde Pilz Pirat
  Pizza Plan Platz Pony Post Preis Prinz Punkt Puppe Quadrat Qualle Quark Quelle Quiz Rabe Rad Räder Radio Rand Rasen Rat Ratte
  Raum Raupe Regal Regel Regen Reh Rehe Reihe Reis Rest Riese Rind Ring Ringe Ritter Rock Rose Rosen Rücken Ruhe Saal Sache
  Sack Saft Säge Sahne Salat Salz Samen Sand Satz Schaf Schal Schatz Schere Schiff Schnee Schuh Schuhe Schule See Seen Segel
  Seife Seil Seite Seiten Senf Sieb Sieg Sinn Sitz Ski Socke Sofa Sohn Sommer Sonne Spaß Spiel Sport Stadt Stall Stein Steine
  Stern Sterne Stift Stock Strand Straße Strom Stück Stuhl Stunde Sturm Süden Suppe Tafel Tag Tage Tal Tanne Tante Tanz Tasche
  Tasse Tat Taube Taxi Tee Teich Teig Teil Teller Test Text Tier Tiere Tiger Tisch Tochter Tomate Ton Töne Tonne Topf Tor Tore
  Torte Träne Traum Treppe Tuch Tulpe Tür Türen Turm Tüte Ufer Uhr Uhren Uhu Urlaub Vase Vater Vogel Vögel Volk Waage Wagen
  Wal Wald Wand Wanne Wasser Wege Wein Welle Welt Wespe Westen Wetter Wiese Wiesen Wind Winter Witz Woche Wolf Wolke Wolle
  Wort Worte Wunsch Wurm Wurst Wut Zahl Zahn Zähne Zaun Zebra Zeh Zehen Zeile Zeit Zelt Ziege Ziel Zimmer Zoo Zopf Zucker Zug
  Züge Zunge Zweig Zwerg`;
const REGULAR_VERBS = `bau bell blüh brauch dank deck dreh drück dusch eil fass feg fehl folg frag freu fühl führ füll glaub
  grüß hol hoff hör hüpf jag kämm kauf kau kleb klopf koch küss lach leb leg lehr lern lieb lob mach mal mein merk misch näh
  nick nutz pack park pass plan putz räum reis roll ruh rühr sag schau schenk schick setz sorg spar spiel spül staun steck
  stell stör such tank tanz tauch teil tob träum turn üb wach wähl weck weh wein wink wisch wohn zahl zähl zeig ziel`;
const OTHER_VERBS = `aß bade baden band bat bin bist biss bleibe bleiben bleibt blieb bot brachte bringe bringen bringt dachte
  darf denke denken denkt dürfen esse essen fahre fahren fährt fallen fällt fand fange fangen fiel finde finden findet fing
  fliege fliegen fliegt flog fuhr gab gebe geben gehe gehen gehst geht gib gibt ging habe haben habt half halt halte halten
  hält hast hat hatte hatten hebe heben hebt heißen heißt helfen hielt hilf hilft hob isst ist kam kamen kann kannst kenne
  kennen kennt komm komme kommen kommt können konnte lag lagen las lasse lassen lässt laufe laufen läuft lese lesen lief
  liege liegen liegt lies liest mag magst möchte mögen muss müssen musst nahm nehme nehmen nenne nennen nennt nimm nimmt rate
  raten rede reden redet reite reiten reitet renne rennen rennt rief ritt ruf rufe rufen ruft sah sahen sang saß schlafen
  schreiben sehe sehen seht sei seid sieh sieht sind singe singen singt sitze sitzen sitzt soll sollen springen stand stehe
  stehen steht steige steigen stieg traf trage tragen trank treffen trinke trinken trinkt trug tu tue tun tut war wäre waren
  warf warst warte warten wartet werde werden werfen will wird wirst wissen wollen wollte wurde ziehe ziehen zieht zog`;
const ADJECTIVES = `alt arm blau blind blond braun brav breit bunt dein dicht dick dünn echt eigen ein eng ernst fair falsch faul
  fein fern fest fett flach frech frei fremd frisch froh früh ganz gelb gesund glatt gleich grau groß grün gut halb hart heiß
  hell hohl hübsch jung kalt kein klar klein klug krank kühl kurz lang laut leer leicht lieb lustig mein mild mutig nah nass
  nett neu offen reich reif rein roh rot ruhig rund sanft satt sauber scharf schlau schmal schnell schön schwer sein spät
  stark steil still stolz süß tief toll treu voll wach wahr warm weich weiß weit wild zahm zart`;
const OTHER_ADJECTIVES = 'besser beste böse dunkel hoch hohe leise lila müde rosa sauer teuer';

const PLACES = `Aachen Afrika Ägypten Alpen Amerika Amsterdam Antarktis Argentinien Asien Athen Atlantik Augsburg Australien
  Basel Bayern Belgien Berlin Bern Bielefeld Bodensee Bonn Brandenburg Brasilien Bremen Brüssel Bulgarien China Dänemark
  Deutschland Donau Dortmund Dresden Düsseldorf Elbe England Erfurt Estland Europa Finnland Frankfurt Frankreich Freiburg Genf
  Graz Griechenland Großbritannien Hamburg Hannover Hessen Holland Holstein Indien Innsbruck Irland Island Israel Italien Japan
  Jupiter Kanada Karlsruhe Kiel Köln Kopenhagen Kroatien Leipzig Lettland Liechtenstein Linz Lissabon Litauen London Lübeck
  Luxemburg Madrid Magdeburg Mainz Mannheim Mecklenburg Merkur Mexiko Mosel Moskau München Neckar Neptun Niederlande
  Niedersachsen Niger Nigeria Nil Nordrhein Nordsee Norwegen Nürnberg Österreich Ostsee Paris Pazifik Pfalz Pluto Polen Portugal
  Potsdam Prag Rhein Rheinland Rom Rostock Rumänien Russland Saarbrücken Saarland Sachsen Salzburg Saturn Schleswig Schottland
  Schweden Schweiz Schwerin Slowakei Slowenien Spanien Stuttgart Syrien Thüringen Tirol Tschechien Türkei Ukraine Ungarn Uranus
  Venus Vorpommern Warschau Weser Westfalen Wien Wiesbaden Württemberg Zürich`;

export function german(root: string): Vocabulary {
  const text = gunzipSync(readFileSync(join(root, 'usr/share/tanglet/gamedata/de/words'))).toString();
  return {
    // The first column writes Ä as AE; the true spellings follow it.
    words: text.split('\n').flatMap((line) => (line.includes(' ') ? line.split(' ').slice(1) : line.toLowerCase())),
    twoLetters: split(TWO_LETTERS),
    everyday: [
      ...[SMALL_WORDS, NOUNS, OTHER_VERBS, OTHER_ADJECTIVES].flatMap(split),
      ...inflect(REGULAR_VERBS, ['e', 'en', 't', 'st', 'te', 'ten']),
      ...inflect(ADJECTIVES, ['', 'e', 'em', 'en', 'er', 'es']),
    ],
    names: [PLACES, FIRST_NAMES].flatMap(split),
  };
}
