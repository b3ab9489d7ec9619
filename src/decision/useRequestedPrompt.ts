// Joins the checked prompt to the options that say more of it: its rules, its engine and its destination.
import { useMemo, useState } from "react";
import { checkDeal } from "../model/deal.ts";
import { readBins } from "../protocol/bins.ts";
import { isRecord } from "../protocol/fields.ts";
import { readItems } from "../protocol/items.ts";
import { check, type Checked, type Fault } from "../protocol/problem.ts";
import type { Question } from "../protocol/question.ts";
import { readRoute } from "../protocol/route.ts";
import type { Card, ReorderInput, ReorderItem, ScryInput } from "../protocol/types.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { useStable } from "./hooks.ts";
import type { AnyOptions } from "./options.ts";
import type { CheckedPrompt } from "./useReadPrompt.ts";

/** An engine that sends a prompt again may shuffle its items. This puts them back in the order of the `first` time. */
function inOrderOf(first: Question, question: Question): Question {
  if (first.items.every(({ id }, position) => id === question.items[position]?.id)) return question;
  const itemsById = new Map(question.items.map((item) => [item.id, item]));
  const entries = first.items.flatMap(({ id }) => itemsById.get(id) ?? []);
  return { ...question, items: readItems(entries, question.subject === "triggers") };
}

/** The question, with its items in the same positions for as long as the prompt stays. The store holds those positions. */
function useFirstOrder({ identity, question }: CheckedPrompt): Question | undefined {
  const [before, setFirst] = useState({ identity, question });
  const first = before.identity === identity ? before : { identity, question };
  if (first !== before) setFirst(first);
  const firstQuestion = first.question;
  return useMemo(
    () => (firstQuestion && question ? inOrderOf(firstQuestion, question) : undefined),
    [firstQuestion, question],
  );
}

/**
 * Points each item at the host's latest object for its card, and returns those objects. An equal copy of a prompt
 * is not read again, but a callback may compare the card that it gets by identity. This changes the items during a
 * render, which is safe: each card is only exchanged for an equal one.
 */
function adoptCards({ subject, items }: Question, prompt: AnyOptions["prompt"]): Card[] {
  const input = prompt?.input as Partial<ReorderInput & ScryInput> | undefined;
  const entries: readonly (Card & Partial<ReorderItem>)[] =
    (subject === "scry" ? input?.cards : input?.items) ?? [];
  const cardOf = (entry: Card & Partial<ReorderItem>): Card =>
    subject !== "scry" && isRecord(entry.card) ? entry.card : entry;
  const latest = new Map(entries.map((entry) => [entry.id, cardOf(entry)]));
  for (const item of items) item.card = latest.get(item.id) ?? item.card;
  return items.map(({ card }) => card);
}

/** The question with the host's rules, or what is bad about them. It is the same object while they say the same. */
function useRules(
  question: Question | undefined,
  { prompt, bins }: AnyOptions,
): Checked<Question> | undefined {
  const cards = useMemo(() => (question ? adoptCards(question, prompt) : []), [question, prompt]);
  const latest = useMemo(() => {
    if (!question) return undefined;
    const binsOfScry = question.subject === "scry" ? bins : undefined;
    return check(() => readBins(binsOfScry, question.zones, cards));
  }, [question, bins, cards]);

  const checkedRules = useStable(latest);
  return useMemo(() => {
    if (!question || !checkedRules) return undefined;
    if (checkedRules.fault) return { fault: checkedRules.fault };
    return check(() => {
      const withRules = { ...question, rules: checkedRules.value };
      checkDeal(withRules);
      return withRules;
    });
  }, [question, checkedRules]);
}

interface RequestedPrompt {
  /** The prompt as the host asks it now. If the rules are bad, its question has no rules. */
  requested: ActivePrompt | undefined;
  /** What is bad about the host's rules. */
  rulesFault: Fault | undefined;
}

export function useRequestedPrompt(checked: CheckedPrompt, options: AnyOptions): RequestedPrompt {
  const { prompt, identity, promptType } = checked;
  const { engine, destination } = options;
  const withoutRules = useFirstOrder(checked);
  const withRules = useRules(withoutRules, options);
  const route = useMemo(
    () => (prompt && withoutRules ? readRoute(prompt, withoutRules, engine, destination) : undefined),
    [prompt, withoutRules, engine, destination],
  );
  if (!prompt || !identity || !promptType || !withoutRules || !route)
    return { requested: undefined, rulesFault: undefined };

  const question = withRules?.value ?? withoutRules;
  const hostRules = withRules?.value?.rules;
  return {
    requested: { question, promptType, route, identity, promptId: prompt.promptId, options, hostRules },
    rulesFault: withRules?.fault,
  };
}
