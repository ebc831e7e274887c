import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "../../styles/toolbox.css";
import { DEFAULT_SETTINGS, type Distance, METHODS, SETTING_RANGES, type Settings } from "../generated";
import { choosePreset, resetSettings } from "../state/edits";
import { changeSettings, project } from "../state/project";
import { Choice } from "./controls";
import { OpenTable } from "./map/imported";

const DISTANCES: Record<Distance, string> = {
  burrows: "Burrows’s Delta",
  cosine: "Cosine Delta",
  eder: "Eder’s Delta",
  argamon: "Argamon’s Delta",
  minmax: "Min-max",
  simple: "Eder’s Simple",
};
const AUTOMATIC = [null, "Automatic"] as const;
const KEEP_OR_IGNORE = [
  [false, "Keep"],
  [true, "Ignore"],
] as const;

const current = (): Settings => ({ ...DEFAULT_SETTINGS, ...project.value.settings });
const upTo = (most: number) => Array.from({ length: most }, (_, at) => [at + 1, String(at + 1)] as const);

export function SettingsPanel() {
  const settings = current();
  const methods = METHODS.filter(({ name }) => !settings.preset || name !== DEFAULT_SETTINGS.method);
  const byWords = settings.unit === "words";
  return (
    <div class="settings-groups" data-testid="settings">
      <Group
        title="Method"
        hint="The default method tunes itself. The stylo preset repeats a study made with R’s stylo: its tokens, no clean-up, 100 words, Burrows’s Delta and the nearest text."
      >
        <Select name="method" label="Method" options={methods.map(({ name, title }) => [name, title])} />
        <Choice
          label="Preset"
          value={settings.preset}
          options={[
            [null, "None"],
            ["stylo", "stylo"],
          ]}
          onChange={choosePreset}
        />
        {settings.preset && (
          <Select
            name="stylo_language"
            label="stylo’s language"
            options={[
              [null, "English.all"],
              ["English.contr", "English.contr"],
              ["English", "English or other"],
            ]}
          />
        )}
        <Select name="markov_order" label="Markov order" options={[AUTOMATIC, ...upTo(4)]} />
      </Group>
      <Group
        title="Levelling"
        hint="The default method levels texts by itself when their sources differ. These do so always, for any method."
      >
        <Select name="ignore_case" label="Letter case" options={KEEP_OR_IGNORE} />
        <Select name="ignore_punctuation" label="Punctuation" options={KEEP_OR_IGNORE} />
      </Group>
      <Group
        title="Features and distance"
        hint="For the Deltas, Imposters, the map and the trees. Keywords use the sample size and the word lists."
      >
        <Select
          name="unit"
          label="Count"
          options={[
            ["words", "Words"],
            ["characters", "Characters"],
          ]}
        />
        <Select name="ngram" label="In runs of" options={upTo(8)} />
        <Amount name="features" label="How many to keep" blank="Automatic" />
        <Amount name="culling" label="Culling, % of texts" blank="0" />
        <Amount name="sample_words" label="Words per sample" blank="Whole texts" />
        <Select
          name="distance"
          label="Distance"
          options={[AUTOMATIC, ...(Object.entries(DISTANCES) as [Distance, string][])]}
        />
        <Select
          name="rule"
          label="Compare a text with"
          options={[AUTOMATIC, ["mean", "Each author’s mean"], ["nearest", "The nearest text"]]}
        />
      </Group>
      {(byWords || settings.word_list.length + settings.exclude_words.length > 0) && (
        <Group
          title="Word lists"
          hint="Separate words with spaces, commas or new lines, or paste stylo’s wordlist.txt."
        >
          <WordList name="word_list" label="Count only these words" />
          <WordList name="exclude_words" label="Leave out these words" />
        </Group>
      )}
      <div class="tools">
        <button type="button" onClick={resetSettings}>
          Reset all settings
        </button>
        <OpenTable />
      </div>
    </div>
  );
}

function Group({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend class="label">{title}</legend>
      <p class="hint">{hint}</p>
      <div class="fields">{children}</div>
    </fieldset>
  );
}

interface Field<Name> {
  name: Name;
  label: string;
}

function Select<Name extends keyof Settings>({
  name,
  label,
  options,
}: Field<Name> & { options: readonly (readonly [Settings[Name], string])[] }) {
  return (
    <Choice
      label={label}
      value={current()[name]}
      options={options}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

function Amount({ name, label, blank }: Field<"features" | "culling" | "sample_words"> & { blank: string }) {
  const id = useId();
  const [min, max] = SETTING_RANGES[name];
  const value = current()[name];
  const field = useRef<HTMLInputElement>(null);
  // Set only when the setting changes, so that other renders leave a half-typed number alone.
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(value ?? "");
  }, [value]);
  const change = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const typed = input.valueAsNumber;
    const allowed = Number.isNaN(typed) ? DEFAULT_SETTINGS[name] : Math.min(Math.max(Math.round(typed), min), max);
    input.value = String(allowed ?? "");
    changeSettings({ [name]: allowed });
  };
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <input id={id} type="number" min={min} max={max} placeholder={blank} ref={field} onChange={change} />
    </span>
  );
}

function WordList({ name, label }: Field<"word_list" | "exclude_words">) {
  const id = useId();
  const change = (typed: string) => changeSettings({ [name]: typed ? [typed] : [] });
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={3}
        dir="auto"
        spellcheck={false}
        value={current()[name].join(" ")}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </span>
  );
}
