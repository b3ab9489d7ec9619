// Sample wording that no native speaker has checked. Its type makes it complete.
import type { Labels, ProblemCode, Standing } from "mtg-prompt-kit";

const number = (value: number): string => value.toLocaleString("ar-EG");
const at = ({ pile, rank, count }: Standing): string => `${pile}، الموضع ${rank} من ${number(count)}`;

const MARKS = "أبجدهوزحطي";

const SYMBOLS: Record<string, string> = {
  W: "أبيض",
  U: "أزرق",
  B: "أسود",
  R: "أحمر",
  G: "أخضر",
  C: "عديم اللون",
  S: "ثلجي",
  P: "فيريكسي",
  T: "تدوير",
  Q: "إلغاء التدوير",
  E: "طاقة",
};

const PROBLEMS: Record<ProblemCode, string> = {
  notAnObject: "ليس كائنًا",
  notAList: "ليس قائمة",
  notAString: "ليس نصًا",
  missing: "مفقود",
  duplicateId: "مستخدم مرتين",
  noZones: "لا يحتوي على أي منطقة",
  wrongType: "يخص طلبًا من نوع آخر",
  tooMany: "يتجاوز الحد المسموح",
};

export const arabic: Labels = {
  reorderTitle: "اختر ترتيبًا",
  scryTitle: "وزّع هذه البطاقات",
  source: "المصدر",
  targets: "الأهداف",
  target: (kind) => (kind === "player" ? "لاعب" : kind === "spell" ? "تعويذة" : "بطاقة"),

  libraryTop: "أعلى المكتبة",
  libraryBottom: "أسفل المكتبة",
  graveyard: "المقبرة",
  exile: "المنفى",
  hand: "اليد",
  unnamedZone: "منطقة بلا اسم",
  triggerOrder: "ترتيب القدرات",
  cardOrder: "ترتيب البطاقات",
  libraryTopShort: "الأعلى",
  libraryBottomShort: "الأسفل",
  empty: "لا توجد بطاقات",
  count: number,

  triggersFirst: "تُنفَّذ أولًا",
  triggersLast: "تُنفَّذ أخيرًا",
  cardsFirst: "الأعلى",
  cardsLast: "الأسفل",
  libraryTopFirst: "تُسحب تاليًا",
  libraryTopLast: "آخر هذه البطاقات",
  libraryBottomFirst: "أول هذه البطاقات",
  libraryBottomLast: "في القاع",
  graveyardFirst: "توضع أولًا",
  graveyardLast: "تبقى في الأعلى",

  unnamed: "بطاقة مجهولة",
  mark: (copy) => MARKS[copy - 1] ?? number(copy),
  marked: (name, mark) => `${name} (${mark})`,
  grouped: (name, count) => `${name} ×${number(count)}`,
  times: (count) => `×${number(count)}`,
  rank: (first, last) => (first === last ? number(first) : `${number(first)}–${number(last)}`),
  symbol: (parts) => `رمز ${parts.map((part) => SYMBOLS[part] ?? part).join(" أو ")}`,

  ranked: (rank, action) => `${rank}. ${action}`,
  pickUp: (card) => `التقط ${card}`,
  putDown: (card) => `ضع ${card}`,
  placeAt: (held, card) => `ضع ${held} مكان ${card}`,
  moveTo: (card, pile) => `انقل ${card} إلى ${pile}`,
  moveUp: (card) => `حرّك ${card} للأعلى`,
  moveDown: (card) => `حرّك ${card} للأسفل`,
  moveFirst: (card) => `انقل ${card} إلى البداية`,
  moveLast: (card) => `انقل ${card} إلى النهاية`,
  look: (card) => `اعرض ${card}`,
  detailsOf: (group) => `تفاصيل ${group}`,
  ungroup: "فك التجميع",
  ungroupOf: (group) => `فك التجميع عن ${group}`,

  moveAll: "انقل الكل",
  moveAllTo: (pile) => `انقل الكل إلى ${pile}`,
  undo: "تراجع",
  reset: "إعادة الضبط",
  groupAlike: "جمّع المتشابه",
  confirm: "تأكيد",
  answerAgain: "أجب مجددًا",
  turnOver: "اقلب البطاقة",
  close: "إغلاق",

  holdHint: "المس موضعها الجديد أو استخدم مفاتيح الأسهم",
  remembered: "بالترتيب المختار في المرة السابقة.",
  sent: "أُرسلت الإجابة",
  rejected: (reason) => `لم تُقبل الإجابة${reason ? `: ${reason}` : "."}`,
  invalid: ({ code, field }) => `تتعذر الإجابة عن هذا الطلب: الحقل ${field} ${PROBLEMS[code]}.`,
  unsupported: (type) => `لا يستطيع هذا البرنامج عرض طلب من النوع «${type}».`,

  pickedUp: (standing) =>
    `التُقطت ${standing.card}. ${at(standing)}. الأسهم تحرّكها، والمسافة تضعها، ومفتاح الهروب يعيدها.`,
  moved: (standing) => `نُقلت ${standing.card} إلى ${at(standing)}.`,
  placed: (standing) => `وُضعت ${standing.card} في ${at(standing)}.`,
  restored: (standing) => `أُعيدت ${standing.card} إلى ${at(standing)}.`,
  movedAll: (pile, count) => `كل البطاقات (${number(count)}) في ${pile}.`,
  groupedAlike: (rows) => `جُمّعت العناصر المتشابهة. عدد الصفوف: ${number(rows)}.`,
  ungrouped: (card) => `فُك تجميع ${card}.`,
  undone: "تم التراجع عن آخر حركة.",
  wasReset: "أُعيد الترتيب الأصلي.",

  dialog: "طلب من اللعبة",
  viewBattlefield: "اعرض ساحة المعركة",
  waiting: "اللعبة بانتظار إجابة.",
  backToPrompt: "عد إلى الطلب",
};
