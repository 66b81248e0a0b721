import { fold } from "./fold.ts";

const setOf = (words: string): ReadonlySet<string> => new Set(fold(words).split(/\s+/));

/** English words that say nothing about a text's subject. They are never terms. */
export const STOP_WORDS: ReadonlySet<string> = setOf(
  `a about after again all also am an and any are aren as at be because been before being both but by can could couldn d
  did didn do does doesn doing don each for from had hadn has hasn have haven having he her here hers herself him himself
  his how i if in into is isn it its itself just ll m many me might more most much must my myself no nor now of off on
  once only or other our ours out over re s shall she should shouldn so some such t than that the their theirs them
  themselves then there these they this those through to too until up us ve very was wasn we were weren what when where
  whether which while who whom whose why will with would wouldn you your yours yourself`,
);

/** One entry a language, or a family of them. */
const OTHER_LANGUAGES = [
  `aber alle als auch auf aus bei beim bin bis bitte da damit dann das dass dem den denn der des die diese diesem diesen
  dieser dieses doch du durch ein eine einem einen einer eines er es für gegen habe haben hat hatte ich ihr ihre im immer
  ist ja kann kein keine können man mehr mich mir mit muss nach nein nicht noch nur ob oder ohne schon sehr sein seine
  sich sie sind soll über um und uns unter vom von vor wann war waren warum weil weiter welche wenn wer werden wie wieder
  wir wird wo wurde wurden zu zum zur`,
  "aan bij dat deze dit een geen heeft het hij ik maar met naar niet nog om ook op te uit van voor wat werd wordt zijn",
  "är att av det ett från han har hon ikke inte jag jeg med och og på som til till vi",
  `à au aussi aux avait avec avoir c ça ce cela ces cet cette comme dans de donc dont elle elles en est et était été être
  fait il ils j je l la le les leur leurs lui mais même merci mes moi mon n ne non nos notre nous ont ou oui par parce pas
  peut plus pour pourquoi qu quand que quel quelle qui quoi sa sans se ses si son sont sous sur tous tout très tu un une
  vos votre vous y`,
  `al como con cual cuando del desde donde el ella ellos entre era esa ese eso esta están estas este esto estos fue
  gracias ha hasta hay las lo los más mi muy nosotros o para pero por porque puede quien ser sido sin sobre su sus también
  tiene todo todos una unas uno unos ya yo`,
  "ao aos com dos e ela ele eles em essa esse eu foi isso já muito na não nas pela pelo são sem seu sim sua tem uma você",
  `alla anche che chi ci dal dalla degli dei della delle di ed essere gli hanno ho nel nella per perché più quando quella
  quello questa questo sono stato sul sulla`,
  "ale był była było czy dla jak jest już który która które lub nie od oraz po przez się są tak tego tym w z za że",
  "ama bir bu çok daha değil en gibi hangi için ile kadar ki nasıl nedir olan olarak şu veya",
  "adalah akan apa atau dalam dan dari dengan ini itu juga ke pada saya sudah tidak untuk yang",
  "bị các của cho đã để đó được gì khi không là một nào này những thì trong và với",
  `а без бы был была были было быть в во вот все всё вы где да для до его ее если есть еще же за и из или им их к как
  какой когда который которая которые кто ли мне мы на над не нет но о об он она они оно от очень по под после потому
  почему при с со так также там то только тоже у уже чем что чтобы эта эти это этого этом этот я або але від він з і це що як`,
  "από για δεν είναι ένα η ήταν θα και με μια να ο οι ότι που σε στα στη στην στο τα τη την της τι το τον του των",
  "بسبب جدا دائما لأن أن أو إلى التي الذي بعد بين ذلك على عن في قد كان كانت كل لا لم ما مع من هذا هذه هل هو هي و",
  "אבל או אם אני את גם הוא היא היה זה כי כל לא מה עם על של",
  "बहुत हमेशा होता होती होते होने हुआ इस उस एक और कर का कि किया की के को क्या गया जो तो था थी थे नहीं ने पर भी में यह लिए वह से ही है हैं हो",
  `一个 一些 一下 不 不是 与 个 为什么 也 了 什么 从 他 他们 以及 但 但是 你 你们 再 就 就是 又 可以 吗 吧 呢 和 哪 哪个 哪些 因为
  在 多少 她 好的 如何 如果 它 将 已 已经 应该 很 怎么 我 我们 或 或者 所以 把 时候 是 有 没 没有 然后 的 着 给 继续 而 而且 被 让
  谁 谢谢 还 还是 这 这个 这些 这是 这样 那 那个 都 需要 這 這個 個 沒有 我們`,
  "그 그리고 그러나 그래서 것 수 이 있다 있는 있습니다 저 하는 한다 합니다 했다 했습니다 및 또는 우리 우리는",
  "เพราะ มาก เสมอ การ ก็ กับ ของ ความ คือ จะ จาก ซึ่ง ได้ ที่ นี้ ใน เป็น มี ไม่ และ แล้ว ว่า ให้ อะไร",
];

/** It stays a term, since it tells "does not start" from "starts". */
const NEGATION = "not";

let functionWords: ReadonlySet<string> | undefined;

/**
 * Whether a folded word is a stop word in any major language. Such words stay in the index, since one language's
 * article is another's noun, but they are never evidence that two texts share a subject.
 */
export function isFunctionWord(word: string): boolean {
  functionWords ??= setOf([NEGATION, ...OTHER_LANGUAGES].join(" "));
  return STOP_WORDS.has(word) || functionWords.has(word);
}
