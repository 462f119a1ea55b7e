// Written by `npm run types`. Do not edit it.

export interface paths {
    "/lab/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Games */
        get: operations["games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lab/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tables */
        get: operations["tables"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lab/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read */
        post: operations["read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lab/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read Rules */
        post: operations["read_rules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lab/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer */
        post: operations["answer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lab/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Search */
        post: operations["search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/learn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lesson Page */
        get: operations["lesson_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rulebook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rulebook Page */
        get: operations["rulebook_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rulebook.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rulebook Pdf */
        get: operations["rulebook_pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rulebook.{ending}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rulebook File */
        get: operations["rulebook_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reference": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reference
         * @description The rulebook's last page, as a part of another.
         */
        get: operations["reference"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Address */
        Address: {
            /** Query */
            query: string;
        };
        /**
         * AimedRoll
         * @description The controls that set up an aim's roll, and the question that shows its chance.
         */
        AimedRoll: {
            /** Values */
            values: {
                [key: string]: string;
            };
            /** Question */
            question: string;
        };
        /** Asked */
        Asked: {
            /** Query */
            query: string;
            /** Question */
            question: string;
        };
        /**
         * Candidates
         * @description The best few. `queries` has the rules of each row of `table`, and `rolls` each aim's roll.
         */
        Candidates: {
            /** Finding */
            finding: string;
            /** Close */
            close: boolean;
            /** Notes */
            notes: string[];
            table: components["schemas"]["Grid"];
            /** Queries */
            queries: string[];
            /** Rolls */
            rolls: components["schemas"]["AimedRoll"][];
        };
        /**
         * Cell
         * @description A table's cell, tinted by `heat` from 0 to 1.
         */
        Cell: {
            /** Text */
            text: string;
            /**
             * Heat
             * @default 0
             */
            heat: number;
            /**
             * Interval
             * @default
             */
            interval: string;
        };
        /**
         * Chart
         * @description Lines, a stack of shares, or bars, for `js/chart/` to draw. It is also a table.
         */
        Chart: {
            /** Title */
            title: string;
            /** X Label */
            x_label: string;
            /** Y Label */
            y_label: string;
            /**
             * Unit
             * @enum {string}
             */
            unit: "%" | "points" | "¤" | "";
            /** Series */
            series: components["schemas"]["Series"][];
            /**
             * Kind
             * @default lines
             * @enum {string}
             */
            kind: "lines" | "stack" | "bars";
            /**
             * X Names
             * @default []
             */
            x_names: string[];
            /**
             * Focus
             * @default
             */
            focus: string;
            /** Marked */
            marked?: number | null;
            /**
             * Simulated
             * @default false
             */
            simulated: boolean;
            /**
             * @default {
             *       "title": "",
             *       "head": [],
             *       "rows": [],
             *       "folded": ""
             *     }
             */
            table: components["schemas"]["Grid"];
        };
        /**
         * Estimate
         * @description A value and its confidence interval, which has no width where the value is exact.
         */
        Estimate: {
            /** Value */
            value: number;
            /** Low */
            low: number;
            /** High */
            high: number;
        };
        /**
         * Grid
         * @description The first cell of a row is its heading. One with a `folded` label opens on request.
         */
        Grid: {
            /** Title */
            title: string;
            /** Head */
            head: string[];
            /** Rows */
            rows: (string | components["schemas"]["Cell"])[][];
            /**
             * Folded
             * @default
             */
            folded: string;
        };
        /**
         * Headline
         * @description A main figure. `pinned` and `change` are empty unless other rules are pinned.
         */
        Headline: {
            /** Label */
            label: string;
            now: components["schemas"]["Cell"];
            /** Pinned */
            pinned: string;
            /** Change */
            change: string;
        };
        /**
         * LabAnswer
         * @description Until `progress` is 1, asking again narrows its intervals.
         */
        LabAnswer: {
            /** Progress */
            progress: number;
            method: components["schemas"]["Method"];
            /** Finding */
            finding: string;
            /** Notes */
            notes: string[];
            /** Headlines */
            headlines: components["schemas"]["Headline"][];
            /** Charts */
            charts: components["schemas"]["Chart"][];
            /** Tables */
            tables: components["schemas"]["Grid"][];
            /** Pinned Finding */
            pinned_finding: string;
            /** Pinned Tables */
            pinned_tables: components["schemas"]["Grid"][];
        };
        /**
         * LabGame
         * @description A game's controls and questions. Its page opens on the rules of `start`, a query.
         */
        LabGame: {
            /**
             * Game
             * @enum {string}
             */
            game: "doublezero" | "signal";
            /** Name */
            name: string;
            /** Rulings */
            rulings: components["schemas"]["Ruling"][];
            /** Situation */
            situation: components["schemas"]["Ruling"][];
            /** Tabs */
            tabs: components["schemas"]["Tab"][];
            /** Start */
            start: string;
            /** Presets */
            presets: components["schemas"]["LabPreset"][];
            /** Search */
            search: string | null;
        };
        /** LabPreset */
        LabPreset: {
            /** Name */
            name: string;
            /** Sentence */
            sentence: string;
            /** Query */
            query: string;
        };
        /**
         * LabSearch
         * @description Until `progress` is 1 there are no candidates, and asking again goes on with the search.
         */
        LabSearch: {
            /** Progress */
            progress: number;
            candidates: components["schemas"]["Candidates"] | null;
        };
        /**
         * LabTable
         * @description With `gm`, the lab offers to change its rulings.
         */
        LabTable: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Game
             * @enum {string}
             */
            game: "doublezero" | "signal";
            /** Rulings */
            rulings: {
                [key: string]: unknown;
            };
            /** Gm */
            gm: boolean;
        };
        /**
         * Method
         * @description How an answer was reached.
         */
        Method: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "exact" | "simulated" | "exact and simulated" | "observed";
            /** Words */
            words: string;
        };
        /**
         * ReadAddress
         * @description A what-if and its edition: as a `query` in its one spelling, and as a house rules file.
         */
        ReadAddress: {
            /** Query */
            query: string;
            /** Rules File */
            rules_file: string;
        };
        /**
         * Refusal
         * @description `code` never changes. `message` is one line for a person.
         *
         *     `now` is the `was` with which an edit would replace what was changed meanwhile.
         */
        Refusal: {
            /** Code */
            code: string;
            /** Message */
            message: string;
            /** Now */
            now?: unknown;
        };
        /** Refused */
        Refused: {
            error: components["schemas"]["Refusal"];
        };
        /**
         * Ruling
         * @description One setting of a game. `least` and `most` bound a number, or how many names there are.
         */
        Ruling: {
            /** Key */
            key: string;
            /** Label */
            label: string;
            /** Meaning */
            meaning: string;
            /** Default */
            default: boolean | number | string | string[] | null;
            /**
             * Kind
             * @enum {string}
             */
            kind: "number" | "switch" | "choice" | "names";
            /**
             * Least
             * @default 0
             */
            least: number;
            /**
             * Most
             * @default 1000
             */
            most: number;
            /**
             * Choices
             * @default []
             */
            choices: string[];
            /** Not Above */
            not_above?: string | null;
            /** Source */
            source?: ("stated" | "open" | "variant") | null;
            /**
             * Source Label
             * @default
             */
            source_label: string;
            /**
             * Reason
             * @default
             */
            reason: string;
        };
        /**
         * Series
         * @description One line of a chart, one layer of a stack, or one colour of bars.
         */
        Series: {
            /** Label */
            label: string;
            /** Points */
            points: {
                [key: string]: components["schemas"]["Estimate"];
            };
            /**
             * Twin Of
             * @default
             */
            twin_of: string;
        };
        /** Sought */
        Sought: {
            /** Query */
            query: string;
            /** Vary */
            vary: string[];
            /** Aims */
            aims: string[];
        };
        /**
         * Tab
         * @description One of a game's questions, or one of the page's own two: all of them, and the tuner.
         */
        Tab: {
            /** Id */
            id: string;
            /** Text */
            text: string;
            /** Topic */
            topic: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabGame"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    tables: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabTable"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Address"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadAddress"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    read_rules: {
        parameters: {
            query: {
                game: "doublezero" | "signal";
                name?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Address"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    answer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Asked"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabAnswer"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Sought"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabSearch"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    lesson_page: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    rulebook_page: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    rulebook_pdf: {
        parameters: {
            query?: {
                paper?: "a4" | "letter";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    rulebook_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ending: "html" | "md" | "toml";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    reference: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
}
