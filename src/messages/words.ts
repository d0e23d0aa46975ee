/** 15000 as "15,000", which both languages use. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** With a true minus sign, which a line does not break after. */
export function signed(value: number): string {
  return String(value).replace("-", "−");
}

/** "1 turn", "15,000 turns". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

const PARTICLES = { 은: "는", 이: "가", 을: "를", 과: "와", 으로: "로" } as const;
const [FIRST_SYLLABLE, SYLLABLE_COUNT, FINALS, FINAL_RIEUL] = [0xac00, 11172, 28, 8];
const DIGIT_SOUNDS = "영일이삼사오육칠팔구";
/** The last syllable of each letter's Korean name, for codes such as HR. */
const LETTER_SOUNDS = "이비씨디이프지치이이이엘엠엔오피큐알스티유이유스이트";

/** A word with the form of a Korean particle that its last sound calls for: 3을, 4를, HR을. */
export function withParticle(word: string | number, particle: keyof typeof PARTICLES): string {
  const final = finalConsonantOf(String(word));
  const afterVowel = PARTICLES[particle];
  if (final === null) return particle === "으로" ? `${word}(으)로` : `${word}${particle}(${afterVowel})`;
  const soundsOpen = final === 0 || (particle === "으로" && final === FINAL_RIEUL);
  return `${word}${soundsOpen ? afterVowel : particle}`;
}

/** 0 for a vowel; null where the pronunciation is anyone's guess. */
function finalConsonantOf(word: string): number | null {
  const last = word.replace(/[)\]"'`”’]+$/, "").at(-1) ?? "";
  let sound = last;
  if (/\d/.test(last)) sound = DIGIT_SOUNDS.charAt(Number(last));
  if (/[A-Z]/.test(last)) sound = LETTER_SOUNDS.charAt(last.charCodeAt(0) - "A".charCodeAt(0));
  const syllable = sound.charCodeAt(0) - FIRST_SYLLABLE;
  return syllable >= 0 && syllable < SYLLABLE_COUNT ? syllable % FINALS : null;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
