// Chosen by a language model. A saved seed's scramble depends on rudeFilterWords.ts, so more words go here instead.
import type { RudeVocabulary } from './rudeFilterWords';
import type { TileLanguage } from './tileLanguages';

export const MORE_RUDE_WORDS: Partial<Record<TileLanguage, Omit<RudeVocabulary, 'endings'>>> = {
  fr: {
    words: `baise baisee baisable baisai* baisant baisera* baisere* baiseri* baisero* baisez baisent baisiez
      baisions baisons baisa baisame baisass* baisat baisate bamboula bicot boche chia chiai* chiant chiante
      chiass* chie chiee chient chiera* chiere* chieri* chiero* chiez chiiez chiions chions chinetoque conchi*
      connarde cunnilingus demerd* ducon ejacul* fellation foutue garce godemiche grognasse lopette masturb*
      negrillon* niakoue* niqu* orgasme partouz* pedophil* petasse poufiasse putass* sodomi* tafiole tantouse
      tantouze tarlouse travelo youtre zob`,
    harmless: 'pissalat* branlant* conchiti*',
  },
  es: {
    words: `bollera boludo boluda cabronazo caga* cago cague* carajo chinga* chingo chingon* chingu* cojonud*
      acojon* descojon* coñazo culero encul* eyacul* folla* folle folleis follemos follen follo hijueputa jod*
      lameculos masturb* mierd* pajillero putada putea* putero puton soplapollas tortillera`,
    harmless: 'enculat* enculp* follaje* cagarria* chingolo*',
  },
  nl: {
    words: `geile godver* hoertje* hufter* kankerhoer* klerelijer kloot klote kut* mongolen *neger negerin* negers
      negertje* geneukt* verneuk* *neuker poepchinees roetmop* gescheten sletje spleetoog spleetogen stront*
      teringlijer trutten tyfuslijer verkracht* zandneger*`,
    harmless: 'negeren sleten stronti* kutter kutters',
  },
  pl: {
    words: `ciotę ciotą cioto ciot ciotom ciotami ciotach cip cipą cipę cipie cipo cipom cipami cipach cipek cipc*
      dup dupą dupę dupo dupom dupami dupach dupk* dupcz* dziwce dziwek gówien *jeb *jebn* *jebcie *jebmy
      *jebu* *jebyw* *jebą* *jebę *kurew* masturb* pedzio* *pierdziel* *pizd* *piźd* rucha ruchał* wyrucha*
      sra sraj* sral* srał* sram srasz *sranie nasra* obsra* osra* posra* wysra* zasra* zesra* suką sukę suko
      suce sukinsyn* żydek żydk* żydzisk*`,
    harmless: '*achuj* *echuj* *ichuj* *uchuj* *ychuj*',
  },
  pt: {
    words: `boiola cabroes cag* caralh* cuzao ejacul* enrab* esporr* fod* masturb* merd* paneleir* picha piça
      punhet* putaria sapatona xereca xota`,
    harmless: 'enrabich*',
  },
};
