// Checked by `tsc`, never run: each expected error fails the build if it stops being one.
import {
  defineFields,
  defineLocale,
  defineRules,
  diagnose,
  formatDiagnosis,
  PRESETS,
} from "../src/index.js";
import { en } from "../src/locales/en.js";

const fields = defineFields({
  corners: { kind: "choice", values: ["short", "far_post"], default: "short" },
  risk: { kind: "slider", default: 50 },
});
const weakness = { layer: "strategy", kind: "weakness", severity: "info" } as const;
const customRules = defineRules(
  {
    "club/risky": {
      ...weakness,
      when: { risk: "high" },
      check: (t) => t.strategy.corners === "short",
    },
  },
  { fields },
);

const diagnosis = diagnose(
  { formation: "4-3-3", strategy: { corners: "far_post", risk: 70 } },
  { fields, customRules, rules: { "club/risky": "critical", card_risk: "off" } },
);
const messages = { ...en.messages, "club/risky": { title: "Risky", explanation: "Careful." } };
formatDiagnosis(diagnosis, defineLocale({ ...en, messages }));
formatDiagnosis(diagnose(PRESETS.gegenpress), en);
diagnose(PRESETS.gegenpress, { fields, customRules });
diagnose(PRESETS.gegenpress, {
  customRules: { "club/few": { ...weakness, check: (t) => t.backs.length < 4 } },
});

// @ts-expect-error The custom rule has no message.
formatDiagnosis(diagnosis, en);
const { lopsided: _, ...partial } = en.messages;
// @ts-expect-error A built-in rule has no message.
defineLocale({ ...en, messages: partial });
// @ts-expect-error The field is not declared.
diagnose({ formation: "4-3-3", strategy: { corners: "short" } });
// @ts-expect-error The field has no such value.
diagnose({ formation: "4-3-3", strategy: { corners: "long" } }, { fields });
// @ts-expect-error There is no such rule.
diagnose({ formation: "4-3-3" }, { rules: { card_risc: "off" } });
// @ts-expect-error A slider is matched by its band.
defineRules({ "club/risky": { ...weakness, when: { crosses: 70 } } });
