// The font files that go into media/fonts, each with the file of a package that it is a copy of.

const TYPEFACES = {
  SourceSans3: 'source-sans-3',
  Andika: 'andika',
  Literata: 'literata',
  AtkinsonHyperlegibleNext: 'atkinson-hyperlegible-next',
};

/** Whole for printing, and in small parts for an exported page's script. Andika's package has no folders. */
function filesOf([file, name]) {
  return Object.entries({ Regular: 400, Bold: 700 }).flatMap(([weight, number]) => [
    [
      `${file}-${weight}.ttf`,
      `@expo-google-fonts/${name}/${name === 'andika' ? '' : `${number}${weight}/`}${file}_${number}${weight}.ttf`,
    ],
    ...['latin', 'latin-ext'].map((part) => [
      `${file}-${weight}-${part}.woff2`,
      `@fontsource/${name}/files/${name}-${part}-${number}-normal.woff2`,
    ]),
  ]);
}

export const FONT_FILES = Object.entries({
  'DejaVuSans.ttf': 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  'DejaVuSans-Bold.ttf': 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
  'NotoEmoji.ttf': '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
  ...Object.fromEntries(Object.entries(TYPEFACES).flatMap(filesOf)),
}).map(([name, source]) => ({ target: `media/fonts/${name}`, source: `node_modules/${source}` }));
