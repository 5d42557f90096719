export default {
  words: {
    'Chat Flags': 'チャットフラグ',
    'Chat Phrases': 'チャットフレーズ',
    Phrase: 'フレーズ',
    phrase: 'フレーズ',
    Harm: '危害のおそれ',
    Abuse: '暴言',
    Cheating: '不正',
    Exception: '例外',
    'Whole words. Wildcards: stem*, (one|other), a gap ...':
      '単語単位で照合します。ワイルドカード: 語幹*、(一方|他方)、間の数語 ...',
  },
  'flag.missing': 'フラグ %{id} はありません',
  'flag.closed': 'このフラグは %{user} がすでに閉じました',
  'flag.otherPlayer': 'フラグ %{id} は別のプレイヤーのものです',
  'flag.waits':
    '%{name} (%{tableId}) のプレイヤーに危害のおそれがあります。未対応のフラグがあります',
  'phrase.brackets': '選択肢は (一方|他方) の形で書き、中に括弧を入れないでください',
  'phrase.partOfWord': '選択肢は (lose|lost) のように単語全体にしてください',
  'phrase.star': '* は日本語の後か、3文字以上の単語の末尾に付けてください',
  'phrase.gap': '「...」は語と語の間に置いてください。1つのフレーズに3つまでです',
  'phrase.sign': 'フレーズは正規表現ではないため、%{sign} は使えません',
  'phrase.lines': 'フレーズは1行です。別のフレーズを作成するか、(一方|他方) の形で書いてください',
  'phrase.empty': 'フレーズには省略できない語が1つ必要です',
};
