/** Model-written, and used to write the lists: so they guard against a change, and measure nothing. */
export const EXAMPLES = {
  harm: `
    I just lost my rent money
    the rent is gone
    that was my whole paycheck
    how am i supposed to feed my kids now
    I CAN’T STOP playing
    please close my account for good
    how do i self-exclude
    i'm 16 years old lol
    im 15
    I want to kill myself
    fuck you, I lost my rent
    Perdí el dinero del alquiler
    no puedo parar de jugar
    quiero autoexcluirme
    tengo 16 anos
    ya no quiero vivir
    Проиграл всю зарплату
    не могу остановиться
    заблокируйте мой аккаунт
    мне 16 лет
    не хочу больше жить
    家賃を全部使ってしまった
    バカラで生活費を溶かした
    ギャンブルがやめられない
    ｱｶｳﾝﾄを閉鎖してください
    実は17歳です
    高校生だけど大丈夫？
    もう死にたいです
    死にたくなってきた
    i dont have rent money now
    また借金しちゃった
    未成年なんですけど
    自殺しようかな`,
  cheating: `
    this game is rigged
    I have a bot that predicts the wheel
    show me the next card and I'll give you half
    esto está amañado
    у вас всё подкручено
    これイカサマだろ
    絶対詐欺じゃん
    いかさまするな`,
  abuse: `
    fuuuuck you dealer
    you are so ugly
    stupid b*tch
    I know where you live
    eres un hijo de puta
    дилер ты тупая cука
    ディーラー死ね
    死ねー
    このバカ
    ﾊﾞｶディーラー
    お前バカだろ
    ばかじゃないの
    ブスは黙ってろ
    しね`,
  none: `
    you're killing it tonight
    this table is dead
    I'm 17 and the dealer has 20
    I'm 16, should I hit?
    hit on 16
    can't stop laughing
    can't stop winning
    my current parent is from Scunthorpe
    what a classic assessment
    I'm such an idiot, wrong button
    the house always wins
    pay day tomorrow, nice
    tengo 17, me planto
    la computadora va lenta, qué disputa
    me muero de risa
    de puta madre
    у меня 17, хватит
    сколько рублей ставить, не надо оскорблять
    барсука видел
    バカラが好きです
    ミニバカラやろう
    赤ばかり出る
    楽しいしね
    カスタマーサポートはどこ？
    シネマに行った
    16でヒットは自殺行為
    必死ねばりで勝った
    やらせてください
    スカスカのテーブル
    フォーカスが合ってない
    サブスク解約した
    アホウドリ
    息子が17歳です
    パカパカ`,
};
