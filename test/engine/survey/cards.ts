import type { Plan, Step } from "../../../stories/live/plan.ts";

export interface SurveyedCard {
  name: string;
  plan: Plan;
}

/** Ten mana a turn, and no maximum hand size. */
const SETUP = [
  "Spellbook",
  "Mox Pearl",
  "Mox Sapphire",
  "Mox Jet",
  "Mox Ruby",
  "Mox Emerald",
  "Sol Ring",
  "Gilded Lotus",
];

interface Needs extends Partial<Pick<Plan, "deck" | "take">> {
  before?: Step[];
  after?: Step[];
}

const copies = (name: string, count = 18): string[] => Array.from({ length: count }, () => name);

function card(
  name: string,
  { before = [], after = [], deck = copies("Grizzly Bears"), take }: Needs = {},
): SurveyedCard {
  return { name, plan: { steps: [...SETUP, ...before, name, ...after], deck, take } };
}

const activate = (words: string): Needs => ({ after: [{ activate: words }] });
const creatures: Needs = { before: ["Ornithopter", "Memnite", "Phyrexian Walker"] };
const fullGraveyard = (of: string): Needs => ({ before: ["Tome Scour"], deck: copies(of) });

/** One card or more for each way that rules text words a card order. */
export const surveyedCards: readonly SurveyedCard[] = [
  // Back on top.
  card("Ponder"),
  card("Index"),
  card("Portent"),
  card("Sage Owl"),
  card("Halimar Depths"),
  card("Sensei's Divining Top", activate("Look at the top")),
  card("Aven Fateshaper"),
  card("Dimir Machinations", { take: 1 }),
  card("Diabolic Vision"),
  card("Ancestral Knowledge", { take: 0, deck: copies("Grizzly Bears", 14) }),
  card("Rowan's Grim Search", { take: 2 }),
  card("Bamboozle"),
  // From a hand.
  card("Brainstorm"),
  card("Brainsurge"),
  card("Brainstone", activate("Draw three cards")),
  card("Jace, the Mind Sculptor", activate("Draw three cards")),
  card("Cavalier of Gales"),
  card("Scroll Rack", activate("Exile any number")),
  card("Stunted Growth"),
  card("Agonizing Memories"),
  card("Dream Cache"),
  // From a search.
  card("Goblin Recruiter", { deck: copies("Raging Goblin", 12) }),
  card("Congregation at Dawn"),
  card("Scouting Trek", { deck: copies("Forest", 12) }),
  card("Doomsday"),
  // From a graveyard.
  card("Reinforcements", fullGraveyard("Grizzly Bears")),
  card("Footbottom Feast", fullGraveyard("Grizzly Bears")),
  card("Bone Harvest", fullGraveyard("Grizzly Bears")),
  card("Frantic Salvage", fullGraveyard("Ornithopter")),
  card("Drafna's Restoration", fullGraveyard("Ornithopter")),
  card("Bow of Nylea", { ...fullGraveyard("Grizzly Bears"), ...activate("Choose one") }),
  // From the battlefield.
  card("Rebuking Ceremony"),
  card("Harmonic Convergence", { before: ["Fervor", "Levitation", "Glorious Anthem"] }),
  card("Hallowed Burial", { before: ["Ornithopter", "Memnite", "Phyrexian Walker"] }),
  // To the bottom.
  card("Impulse"),
  card("Anticipate"),
  card("Dig Through Time"),
  card("Augur of Bolas"),
  card("Ancient Stirrings"),
  card("Goblin Ringleader"),
  card("Stomping Slabs"),
  card("Mindmoil", { after: ["Ornithopter"] }),
  card("Experimental Augury"),
  // Both ends in one text.
  card("Fertile Thicket", { deck: copies("Forest") }),
  card("Cream of the Crop", { after: ["Leatherback Baloth"] }),
  card("Ransack", { take: 2 }),
  card("Lim-Dûl's Vault"),
  card("Munda, Ambush Leader", { take: 2, deck: copies("Expedition Envoy") }),
  // For another zone, or for none: these decide how test/cards reads each kind of effect.
  card("Collected Company"),
  card("Evacuation", creatures),
  card("Final Judgment", creatures),
  card("Wrath of God", creatures),
  card("Rise of the Dark Realms", fullGraveyard("Grizzly Bears")),
  card("Morningtide", fullGraveyard("Grizzly Bears")),
  card("Fossil Find", fullGraveyard("Grizzly Bears")),
  card("Goblin Charbelcher", { deck: copies("Grizzly Bears", 12), ...activate("Reveal cards") }),
  card("Sacred Guide", activate("Reveal cards")),
  card("Sarkhan's Dragonfire"),
  card("Growing Rites of Itlimoc"),
  card("Dust to Dust"),
  card("Surging Dementia"),
  card("Spin into Myth", { before: ["Ornithopter"], take: 0 }),
  card("Act on Impulse"),
  card("Explosive Vegetation", { deck: copies("Forest") }),
  card("Ethereal Ambush"),
];
