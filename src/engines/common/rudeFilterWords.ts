// Chosen by a language model. The published lists behind `rudeWordLists` suit filler, which loses nothing by avoiding
// KUMQUAT or WELFARE, but would hide such words from a player.
import type { TileLanguage } from './tileLanguages';

/** Words between spaces, spelt as the language's tiles lay them. A star stands for any letters, or none. */
export interface RudeVocabulary {
  words: string;
  /** What may follow each of the words. */
  endings: string;
  /** Words that a star or an ending would catch by accident. */
  harmless: string;
}

/** These offend in every language. */
export const RUDE_EVERYWHERE = '*fuck* nigger* nigga niggas niggaz hitler* nazi nazis kkk porno* milf milfs dildo*';

export const RUDE_VOCABULARIES: Record<TileLanguage, RudeVocabulary> = {
  en: {
    words: `abo anal anally anilingus anus anuses arse arsed *arsehole* ass asses asshat *asshole* asswipe badass
      dumbass dumbasses fatass jackass jackasses smartass smartasses wiseass ballsack bastard bazoom bestiality bimbo
      *bitch* blackamoor blowjob boche bohunk bollock* ballock* boner boob boobie booby boong bosche brothel bugger*
      bukkake bulldyke* bumhole butthead butthole chinaman chinamen chink chinkie chinky clit clitor* cock cocksuck*
      cockteas* coitus coolie cooly coon coonass* cooze coproph* crap crapola crapp* cum cummer cumming cumshot
      cunnilin* cunt* cybersex dago dagoes dammit damn damned darkey darkie darky dick dickhead dickwad dingleberr*
      dominatri* douchebag dyke dykey ejaculat* erotic* erotism fag fagged fagging faggy faggot* fagot fanny fannies
      fart farted farting fatso fatsoes feck fecking fellat* fisting foreskin fornicat* frig frigged frigging fubar
      fugly gangbang* ginzo ginzoes gippo goddam* golliwog* gollywog gook goy goyim goyish greaseball gringa gringo gyp
      gypped gypping gyppo gyppie gypsy gypsies halfbreed handjob haole hebe homo honkey honkie honky hooker horny
      hornier horniest hussy hussies idiot incest* injun jailbait jap jerkoff jew jewed jewing jewboy jigaboo jism
      jissom jizz* kaffir kafir kanaka kike knobhead kraut lesbo lez lezzes lezzie lezzy limey lubra masturbat* minge
      molest molested molester molesting mong mongol mongolism mongoloid moron mulatta mulatto mulattoes munt necrophil*
      negress* negro negroes negroid* negrophob* niggard* nignog nookie nooky nympho nymphomani* octoroon ofay orgasm*
      orgy orgies paederast* paedo paedophil* paki peckerwood pederast* pedo pedophil* penis penises perv phallus*
      picaninn* piccaninn* pickaninn* pikey pimp pimped pimping piss* polack pommie pommy poof poofter poofy poon
      poontang poove porn porny prick prickteas* prostitut* pube pussy pussies quadroon quim raghead rape raped raper
      raping rapist redneck redskin retard retarded rimjob sambo scrotum schlong schvartze* scumbag semen sexpot shag
      shagged shagger shagging shat sheeney sheenie shegetz shemale shiksa shikse *shit* shylock skank skanky slut* smut
      smutty sodomi* sodomy spastic spaz spazz* spic spick spik squaw tard threesome tit tittie titty tosser towelhead
      trannie tranny turd twat* vagina* vibrator vulva wank* wetback *whore* whorish* whoring whitey whities wog wop wtf
      yid zoophil*`,
    endings: 's',
    harmless: `assess crappie crappies cushit* mishit* shittah* shittim* shitake* shitzu* *shita brushite*
      washitas peshit* pissoir* pissasphalt* pissaladiere* twattl* wankle wankel`,
  },
  de: {
    words: `anal analsex analverkehr *arsch *ärsche arsch* bastard bimbo blowjob bordell* bums bumser* bumst bumste
      dödel drecksau drecksäue dreckskerl fick* *ficker* gefick* verfick* flittchen *fotze furz* fürze gefurzt geil
      hackfresse hode hoden* hur huren* hurer* gehurt idiot itaker judensau kack* gekackt *kacke bekackt verkack* kanack*
      kanake* kanakin* kanaker kampflesbe kinderschänder* kotz kotzt gekotzt kümmeltürke masturb* missgeburt mistkerl
      miststück mohr mongo mongoloid* morgenlatte möse mulatt* muschi *neger* negrid* nutte nuttig* onani* orgasm* orgie
      pädophil* penis penisse pimmel* pimper* piss* *pisst *pissen polack popp poppt gepoppt puff rammler schabracke
      *scheiss* *schiss *schissen schlampe schlitzaug* schwanzlutscher* schwuchtel* sperma spast spasti tittchen titte
      tunte tuntig* tussi untermensch vagina vergewaltig* vögeln vögelt gevögelt vollidiot vollpfosten votze vulva wichs*
      gewichst *wichser wixer* zigeuner* bitch* shit`,
    endings: 'e n en s es er ern em st t te ten in innen',
    harmless: `*marsch* *märsche* *barsch* *bärsche* *harsch* *darsch* fickerig* hurst* mohre mohres popper* pufft puffte*
      puffer* puffen puffst pissoir* spastin* tittel* kotzer* schlampt* schlampst muckefuck* *spisst jaspissen kowarsch* pimperl* pimpernu* pimpernü*`,
  },
  fr: {
    words: `baiser baiseur baiseuse bite bordel bougnoul* branl* chiasse chier chieur chieuse chiotte clito clitoris con
      conard conarde conasse connard connasse conne connerie couill* cul emmerd* encul* enfoir* fiotte foutre foutu gouine
      merd* negre negresse negro nichon nique niquer pede penis piss* pouffiasse putain pute salaud salop* tarlouze
      tapette viol violeur youpin*`,
    endings: 's',
    harmless: 'pissenlit* pissaladiere* salopette* branle branles',
  },
  es: {
    words: `cabron cabrona caga cagad* cagar chocho cojon coño culo follar follad* gilipoll* hijaputa hijoputa joder jodid*
      mamada marica maricon* mierda negrata pendej* pene polla puta puto ramera sudaca teta verga zorra`,
    endings: 's es',
    harmless: '',
  },
  it: {
    words: `bagascia baldracca bastard* bocchin* cagare cagat* cazz* checca coglion* culatton* culo fica figa fott* froci*
      incazz* merd* mignott* minchi* negra negre negri negro pompin* puttan* ricchion* sborr* stronz* terron* troia troie
      vaffanculo zoccola`,
    endings: '',
    harmless: 'cazzuol* stronzio',
  },
  nl: {
    words: `flikker geil godverdomme hoer hoeren* hufter kankerlijer klootzak* kloten kut kutt* lul lullen mongool neger*
      neuk* geneukt nikker pik pijpen reet schijt* slet sletten stront teef tiet trut`,
    endings: 's en',
    harmless: '',
  },
  pl: {
    words: `burdel* *chuj* ciota cioty cipa cipy cipk* cwel* czarnuch* dupa dupy dupie dupek dziwk* fiut* gówn* huj* *jeba*
      *jebi* *kurw* kutas* murzyn* pedał *pierdol* *pierdal* pizd* ruchać sracz* srać suka suki`,
    endings: '',
    harmless: '',
  },
  pt: {
    words: `bicha boceta bosta buceta cabrao cagar caralho colhao colhoes cona cu foda foder fodid* merda paneleiro piroca
      porra punheta puta puto viado xoxota`,
    endings: 's',
    harmless: '',
  },
};
