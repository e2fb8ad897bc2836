// The shapes of what the server sends and takes. A card is its name, such as "QS".
// Made from _web/wire by `python -m scripts.page_types`: do not edit.

/**
 * @typedef {object} AboutSeat
 * @property {"look" | "stand_in"} type
 * @property {number} seat
 */

/**
 * @typedef {object} Admission
 * @property {boolean} admitted
 */

/**
 * @typedef {object} Any
 */

/**
 * @typedef {object} BestLine
 * @property {string[][]} hands
 * @property {State[]} states
 */

/**
 * @typedef {object} Block
 * @property {string} key
 * @property {string} name
 * @property {number} created
 */

/**
 * @typedef {object} Chat
 * @property {"chat"} type
 * @property {ChatMessage[]} messages
 * @property {number[]} muted
 * @property {number} longest
 * @property {string[]} phrases
 */

/**
 * @typedef {object} ChatMessage
 * @property {number} seq
 * @property {number} time
 * @property {string} name
 * @property {boolean} mine
 * @property {boolean} unread
 * @property {string} text
 */

/**
 * @typedef {object} Choices
 * @property {Record<string, string>} levels
 * @property {string} defaultLevel
 * @property {Record<string, Rules>} presets
 * @property {Record<string, [number, number]>} ranges
 * @property {Record<number, Record<string, string>>} ranksBySuit
 * @property {number} longestName
 * @property {number} largestRecord
 */

/**
 * @typedef {object} Contest
 * @property {"daily" | "evening"} kind
 * @property {string} subject
 * @property {number} hands
 */

/**
 * @typedef {object} CostliestIdea
 * @property {"stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high"} code
 * @property {string} name
 * @property {string} advice
 * @property {number} count
 * @property {number} cost
 * @property {number} hands
 * @property {Move} worst
 */

/**
 * @typedef {object} Countdown
 * @property {number[]} seats
 * @property {number} left
 */

/**
 * @typedef {object} Created
 * @property {string} id
 */

/**
 * @typedef {object} Daily
 * @property {string} day
 * @property {string} today
 * @property {number} turnsIn
 * @property {number} hands
 * @property {number} streak
 * @property {boolean} listed
 * @property {DailyAttempt | null} attempt
 * @property {DailyPlace[] | null} standings
 * @property {DailyAttempt[]} otherDays
 */

/**
 * @typedef {object} DailyAttempt
 * @property {string} day
 * @property {string | null} game
 * @property {boolean} over
 * @property {boolean} void
 * @property {boolean} sealed
 * @property {boolean} inTime
 * @property {number} played
 * @property {number[]} margins
 * @property {number[] | null} par
 * @property {number | null} score
 */

/**
 * @typedef {object} DailyListing
 * @property {boolean} listed
 * @property {string} [name]
 */

/**
 * @typedef {object} DailyPlace
 * @property {number} place
 * @property {string} name
 * @property {number} score
 * @property {boolean} mine
 */

/**
 * @typedef {object} Deal
 * @property {number} number
 * @property {number} passOffset
 * @property {number[]} passers
 * @property {number | null} turn
 * @property {Play[]} plays
 * @property {number[]} winners
 * @property {number[]} trickPoints
 * @property {boolean} heartsBroken
 * @property {number[]} points
 * @property {string[][]} taken
 * @property {Result | null} result
 */

/**
 * @typedef {object} DealAtTable
 * @property {string[]} names
 * @property {number | null} computer
 * @property {number | null} seat
 * @property {number[] | null} scores
 * @property {number[]} matchpoints
 * @property {Play[]} plays
 * @property {number[]} winners
 */

/**
 * @typedef {object} Device
 * @property {string} id
 * @property {string} label
 * @property {"link" | "recovery" | "key" | null} way
 * @property {number} added
 * @property {number} seen
 * @property {boolean} here
 * @property {boolean} away
 * @property {boolean} knowsRecoveryCode
 */

/**
 * @typedef {object} DeviceLink
 * @property {string} link
 * @property {number} seconds
 * @property {string[]} qrCode
 */

/**
 * @typedef {object} EarlierPlayer
 * @property {string} id
 * @property {Portrait} player
 * @property {boolean} offered
 * @property {boolean} reminded
 * @property {boolean} acceptable
 * @property {MergeCost} cost
 */

/**
 * @typedef {object} Entrant
 * @property {number} number
 * @property {string} name
 * @property {"asking" | "in" | "away" | "withdrawn" | "refused"} status
 */

/**
 * @typedef {object} Evening
 * @property {string} id
 * @property {string} title
 * @property {number} rounds
 * @property {number} hands
 * @property {number} clock
 * @property {string} level
 * @property {"entries" | "round" | "break" | "over"} phase
 * @property {number} round
 * @property {number} closedRounds
 * @property {number | null} breakLeft
 * @property {number} ready
 * @property {OwnEntry | null} own
 * @property {EveningPlace[]} standings
 * @property {string[]} unseated
 * @property {RoundTable[]} tables
 * @property {Entrant[] | null} entrants
 */

/**
 * @typedef {object} EveningDeal
 * @property {string[][]} dealt
 * @property {string[]} dead
 * @property {DealAtTable[]} tables
 */

/**
 * @typedef {object} EveningLink
 * @property {string} link
 * @property {string[]} qrCode
 */

/**
 * @typedef {object} EveningList
 * @property {EveningSummary[]} items
 * @property {boolean} mayOrganise
 * @property {number} mostRounds
 * @property {number} mostHands
 * @property {number} longestTitle
 */

/**
 * @typedef {object} EveningPlace
 * @property {number} place
 * @property {string} name
 * @property {boolean} isOut
 * @property {number} score
 * @property {(number | null)[]} rounds
 * @property {boolean} mine
 */

/**
 * @typedef {object} EveningSummary
 * @property {string} id
 * @property {string} title
 * @property {number} created
 * @property {"entries" | "round" | "break" | "over"} phase
 */

/**
 * @typedef {object} Failure
 * @property {string} error
 * @property {string} [code]
 * @property {number} [line]
 * @property {number[]} [lines]
 */

/**
 * @typedef {object} FollowChat
 * @property {"follow_chat"} type
 */

/**
 * @typedef {object} GameList
 * @property {GameSummary[]} items
 * @property {boolean} more
 */

/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {"computer" | "device" | "link" | "practice" | "record"} kind
 * @property {string} title
 * @property {SeatSummary[]} seats
 * @property {number} seat
 * @property {number} updated
 * @property {number} hands
 * @property {number[]} totals
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number | null} resigned
 * @property {number[]} resignedSeats
 * @property {number[]} timedOutSeats
 * @property {"target" | "resignation" | "timeout" | "practice" | "called-off" | "closed" | "hand-limit" | null} ending
 * @property {Terms} terms
 * @property {Contest | null} contest
 * @property {number[]} standInMoves
 * @property {boolean} helped
 * @property {boolean} sealed
 * @property {number[]} awaited
 * @property {boolean} waitsForYou
 * @property {boolean} rematchOffered
 * @property {number} unread
 * @property {boolean} resultUnseen
 */

/**
 * @typedef {object} HandLead
 * @property {number} updated
 * @property {number} skill
 * @property {number} luck
 */

/**
 * @typedef {object} HandReview
 * @property {number} number
 * @property {number[] | null} scores
 * @property {boolean} estimate
 * @property {PassGrade[]} passes
 * @property {PlayGrade[]} plays
 * @property {number[][]} course
 * @property {Split[]} split
 * @property {string[][]} dealt
 * @property {string[]} dead
 * @property {number} passOffset
 * @property {number[]} winners
 */

/**
 * @typedef {object} HandScores
 * @property {number} number
 * @property {number[] | null} scores
 */

/**
 * @typedef {object} Hint
 * @property {"hint"} type
 * @property {number} version
 * @property {string[]} cards
 * @property {string} reason
 * @property {boolean} estimate
 */

/**
 * @typedef {object} HomeNetwork
 * @property {boolean} open
 */

/**
 * @typedef {object} HostOverview
 * @property {number} players
 * @property {number} on
 * @property {number} games
 * @property {number} pads
 * @property {string} database
 * @property {number} bytesUsed
 * @property {number | null} bytesFree
 * @property {string | null} membersLink
 */

/**
 * @typedef {object} Idea
 * @property {"stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high"} code
 * @property {string} name
 * @property {string} advice
 */

/** @typedef {PlayCard | PassCards | Step | AboutSeat | Resignation | Renaming | Rematch | LastCard | Signal | FollowChat | Saying | Muting | MarkingRead} Intent */

/**
 * @typedef {object} Invitation
 * @property {Rules} rules
 * @property {"sitting" | "days"} tempo
 * @property {Terms} terms
 * @property {SeatSummary[]} seats
 * @property {boolean} open
 * @property {string | null} table
 */

/**
 * @typedef {object} InvitationLink
 * @property {string} link
 * @property {boolean} reachable
 * @property {boolean} shared
 */

/**
 * @typedef {object} Joining
 * @property {string} [name]
 */

/**
 * @typedef {object} KnownSettings
 * @property {number} players
 * @property {boolean} hearts_trump
 * @property {number} pass_cards
 * @property {boolean} hold_hand
 * @property {"lowest-club" | "any-club" | "left-of-dealer"} opening
 * @property {"void" | "heart" | "heart-or-queen" | "not-needed"} breaks_hearts
 * @property {boolean} only_spades_breaks
 * @property {boolean} queen_any_time
 * @property {boolean} heart_instead_of_queen
 * @property {boolean} first_trick_points
 * @property {number} queen_points
 * @property {"add" | "subtract"} moon
 * @property {number} jack_bonus
 * @property {number} no_tricks_bonus
 * @property {number} target
 */

/**
 * @typedef {object} LastCard
 * @property {"last_card"} type
 * @property {boolean} on
 */

/**
 * @typedef {object} Learning
 * @property {LessonTitle[]} lessons
 * @property {number} rating
 * @property {Theme[]} themes
 * @property {number} mistakesDue
 * @property {boolean} hasPlayed
 */

/**
 * @typedef {object} LessonCards
 * @property {string[]} cards
 */

/**
 * @typedef {object} LessonStart
 * @property {Rules} rules
 * @property {LessonStep} step
 */

/**
 * @typedef {object} LessonStep
 * @property {string} task
 * @property {State[]} states
 */

/**
 * @typedef {object} LessonTitle
 * @property {string} code
 * @property {string} title
 * @property {boolean} finished
 */

/**
 * @typedef {object} LevelResults
 * @property {string} level
 * @property {number} games
 * @property {number} wins
 * @property {number} helped_wins
 */

/**
 * @typedef {object} LevelStep
 * @property {string} level
 * @property {string} to
 * @property {number} wins
 * @property {number} losses
 * @property {number} latest
 */

/**
 * @typedef {object} Line
 * @property {number} start
 * @property {LinePlay[]} plays
 * @property {number[]} winners
 * @property {number[] | null} scores
 */

/**
 * @typedef {object} LinePlay
 * @property {number} seat
 * @property {string} card
 */

/**
 * @typedef {object} LinkPreview
 * @property {Portrait} player
 * @property {Portrait | null} current
 * @property {boolean} same
 * @property {boolean} isNotified
 */

/**
 * @typedef {object} Lobby
 * @property {string | null} name
 * @property {number} quickClock
 * @property {OpenTable[]} tables
 */

/**
 * @typedef {object} MarkingRead
 * @property {"mark_read"} type
 * @property {number} up_to
 */

/**
 * @typedef {object} Me
 * @property {string | null} id
 * @property {boolean} isNative
 * @property {string[]} merged
 * @property {string | null} name
 * @property {Portrait | null} player
 * @property {Device[]} devices
 * @property {EarlierPlayer[]} earlier
 * @property {MergeOffer[]} mergeOffers
 * @property {number | null} recoveryCodeMade
 * @property {boolean} isNotified
 */

/**
 * @typedef {object} MeasuredIdea
 * @property {"stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high"} code
 * @property {string} name
 * @property {string} advice
 * @property {number} positions
 * @property {number} better
 * @property {number} worse
 * @property {number} gain
 */

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {number} games
 * @property {number} joined
 * @property {number | null} seen
 * @property {boolean} on
 * @property {boolean} nameFixed
 * @property {boolean} banned
 * @property {boolean} organiser
 */

/**
 * @typedef {object} MemberList
 * @property {Member[]} items
 * @property {boolean} more
 */

/**
 * @typedef {object} MergeCost
 * @property {boolean} recoveryCode
 * @property {boolean} organiser
 * @property {number} devices
 */

/**
 * @typedef {object} MergeOffer
 * @property {string} id
 * @property {Portrait} player
 * @property {string} device
 * @property {boolean} acceptable
 * @property {MergeCost} cost
 */

/** @typedef {TableInfo | State | Refusal | Hint | Pong | Chat | StillWaiting | Paired} Message */

/**
 * @typedef {object} Moment
 * @property {number} hand
 * @property {number} plays
 */

/**
 * @typedef {object} Move
 * @property {string} game
 * @property {number} hand
 * @property {number} seat
 * @property {number} trick
 */

/**
 * @typedef {object} Muting
 * @property {"mute"} type
 * @property {number} seat
 * @property {boolean} on
 */

/**
 * @typedef {object} NameReport
 * @property {string} id
 * @property {string} name
 * @property {number} reporters
 * @property {number} latest
 */

/**
 * @typedef {object} NameReportList
 * @property {NameReport[]} items
 * @property {boolean} more
 */

/**
 * @typedef {object} NewEvening
 * @property {string} [title]
 * @property {number} rounds
 * @property {number} hands
 * @property {number} clock
 * @property {number} [breakSeconds]
 * @property {string | null} [level]
 */

/**
 * @typedef {object} NewOpenTable
 * @property {string} [preset]
 * @property {Record<string, boolean | number | string>} [settings]
 * @property {number} clock
 * @property {boolean} [rated]
 */

/**
 * @typedef {object} NewPad
 * @property {string} [preset]
 * @property {Record<string, boolean | number | string>} [settings]
 * @property {string[]} names
 */

/**
 * @typedef {object} NewSecret
 * @property {string} secret
 */

/**
 * @typedef {object} NewSubscription
 * @property {string} endpoint
 * @property {PushKeys} keys
 * @property {number | null} [expirationTime]
 */

/**
 * @typedef {object} NewTable
 * @property {string} [preset]
 * @property {Record<string, boolean | number | string>} [settings]
 * @property {WantedSeat[]} seats
 * @property {"sitting" | "days"} [tempo]
 * @property {number | null} [clock]
 * @property {boolean} [rated]
 */

/**
 * @typedef {object} Notification
 * @property {string} game
 * @property {string} title
 * @property {string} body
 */

/**
 * @typedef {object} OpenSeat
 * @property {number} seat
 * @property {string} name
 * @property {Rating | null} rating
 */

/**
 * @typedef {object} OpenTable
 * @property {string} id
 * @property {Rules} rules
 * @property {Terms} terms
 * @property {OpenSeat[]} seated
 * @property {boolean} mine
 * @property {boolean} hidden
 */

/**
 * @typedef {object} Outcome
 * @property {"target" | "resignation" | "timeout" | "practice" | "called-off" | "closed" | "hand-limit"} reason
 * @property {number[]} ranking
 */

/**
 * @typedef {object} Overview
 * @property {"computer" | "device" | "link" | "practice" | "record"} kind
 * @property {Rules} rules
 * @property {string[]} names
 * @property {number} seat
 * @property {HandScores[]} hands
 * @property {boolean} over
 * @property {Outcome | null} outcome
 * @property {number[]} resignedSeats
 * @property {number[]} timedOutSeats
 * @property {boolean} helped
 */

/**
 * @typedef {object} Own
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} refusals
 * @property {boolean} queenSwitch
 * @property {string[]} passed
 * @property {string[]} received
 * @property {boolean} canUndo
 * @property {boolean} canFinish
 */

/**
 * @typedef {object} OwnEntry
 * @property {"asking" | "in" | "away" | "withdrawn" | "refused"} status
 * @property {string | null} table
 * @property {(string | null)[]} reviews
 */

/**
 * @typedef {object} OwnName
 * @property {string} name
 */

/**
 * @typedef {object} OwnersAddress
 * @property {string} address
 */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {number} version
 * @property {number} updated
 * @property {Rules} rules
 * @property {string[]} names
 * @property {PadRow[]} hands
 * @property {number[]} totals
 * @property {number | null} winner
 * @property {number} nextPassOffset
 */

/**
 * @typedef {object} PadEntry
 * @property {number} version
 * @property {Tally | null} tally
 */

/**
 * @typedef {object} PadList
 * @property {Pad[]} items
 * @property {boolean} more
 */

/**
 * @typedef {object} PadNames
 * @property {number} version
 * @property {string[]} names
 */

/**
 * @typedef {object} PadRow
 * @property {Tally} tally
 * @property {number[]} scores
 * @property {number | null} shooter
 * @property {boolean} counted
 */

/**
 * @typedef {object} Paired
 * @property {"paired"} type
 * @property {string} game
 * @property {string[]} opponents
 */

/**
 * @typedef {object} Pairing
 * @property {string[]} names
 * @property {number | null} computer
 * @property {number | null} seat
 */

/**
 * @typedef {object} Partner
 * @property {string} key
 * @property {string} name
 * @property {number} updated
 * @property {number} finished
 * @property {number} hands
 * @property {PartnerSide} own
 * @property {PartnerSide} theirs
 * @property {string | null} going
 */

/**
 * @typedef {object} PartnerHands
 * @property {HandLead[]} hands
 * @property {number} ungraded
 */

/**
 * @typedef {object} PartnerSide
 * @property {number} wins
 * @property {number} standInWins
 * @property {number} moons
 * @property {number} queens
 * @property {number} timeouts
 */

/**
 * @typedef {object} PassCards
 * @property {"pass"} type
 * @property {number} version
 * @property {string[]} cards
 */

/**
 * @typedef {object} PassGrade
 * @property {number} seat
 * @property {string[]} best
 * @property {number} cost
 * @property {boolean} mistake
 * @property {boolean} stand_in
 * @property {Reason[]} reasons
 * @property {string | null} comment
 * @property {string[]} cards
 */

/**
 * @typedef {object} Pending
 * @property {GameSummary[]} yourTurn
 * @property {GameSummary[]} offers
 * @property {GameSummary[]} waiting
 * @property {GameSummary[]} finished
 */

/**
 * @typedef {object} PlacedMistake
 * @property {number} cost
 * @property {number} hand
 * @property {number | null} trick
 * @property {"moon-allowed" | "moon-missed" | "queen" | "jack" | "lead" | "duck" | "take" | "follow" | "discard" | "pass"} cause
 * @property {"stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high" | null} idea
 * @property {string} comment
 * @property {number} at
 */

/** @typedef {[seat: number, card: string]} Play */

/**
 * @typedef {object} PlayCard
 * @property {"play"} type
 * @property {number} version
 * @property {string} card
 */

/**
 * @typedef {object} PlayGrade
 * @property {number} seat
 * @property {string[]} best
 * @property {number} cost
 * @property {boolean} mistake
 * @property {boolean} stand_in
 * @property {Reason[]} reasons
 * @property {string | null} comment
 * @property {string} card
 * @property {string} choice
 * @property {Record<string, number>} values
 * @property {Record<string, number>} policy
 * @property {number} error
 * @property {Record<string, number[]>} odds
 * @property {Record<string, number> | null} open_values
 * @property {"moon-allowed" | "moon-missed" | "queen" | "jack" | "lead" | "duck" | "take" | "follow" | "discard" | null} cause
 * @property {"stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high" | null} idea
 */

/**
 * @typedef {object} PlayedHand
 * @property {string} game
 * @property {number} hand
 * @property {number} players
 * @property {number} updated
 * @property {number | null} cost
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 */

/**
 * @typedef {object} Portrait
 * @property {string} id
 * @property {string} name
 * @property {number} games
 * @property {number} since
 * @property {boolean} owner
 */

/**
 * @typedef {object} Practice
 * @property {number} seat
 * @property {number | null} [plays]
 */

/**
 * @typedef {object} PreferenceChanges
 * @property {Record<string, Any>} changes
 */

/**
 * @typedef {object} Preferences
 * @property {string | null} player
 * @property {boolean} isNative
 * @property {boolean} isByKey
 * @property {Record<string, Any>} values
 * @property {Portrait | null} keptApart
 */

/**
 * @typedef {object} PublicAddress
 * @property {string} address
 */

/**
 * @typedef {object} PushKeys
 * @property {string} p256dh
 * @property {string} auth
 */

/**
 * @typedef {object} Puzzle
 * @property {string} path
 * @property {Rules} rules
 * @property {State} state
 * @property {boolean} tried
 */

/**
 * @typedef {object} PuzzleCard
 * @property {string} card
 */

/**
 * @typedef {object} RatedPlayer
 * @property {number} rating
 * @property {number} games
 * @property {boolean} isNew
 * @property {string} key
 * @property {string} name
 * @property {"two" | "more"} pool
 * @property {boolean} mine
 */

/**
 * @typedef {object} Rating
 * @property {number} rating
 * @property {number} games
 * @property {boolean} isNew
 */

/**
 * @typedef {object} RatingChange
 * @property {number} time
 * @property {number} before
 * @property {number} after
 */

/**
 * @typedef {object} RatingHistory
 * @property {number} rating
 * @property {number} games
 * @property {boolean} isNew
 * @property {string} key
 * @property {string} name
 * @property {"two" | "more"} pool
 * @property {boolean} mine
 * @property {RatingChange[]} changes
 */

/**
 * @typedef {object} RatingTables
 * @property {Record<"two" | "more", RatedPlayer[]>} pools
 * @property {number} settlingGames
 */

/**
 * @typedef {object} Reach
 * @property {string} origin
 * @property {"computer" | "network" | "internet"} audience
 * @property {boolean} throughProxy
 * @property {ReachControls | null} controls
 */

/**
 * @typedef {object} ReachControls
 * @property {string | null} homeOrigin
 * @property {boolean} homeByFlag
 * @property {string | null} publicOrigin
 * @property {boolean} publicByFlag
 * @property {number} port
 */

/**
 * @typedef {object} Reason
 * @property {"moon-allowed" | "moon-missed" | "queen" | "jack" | "stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high" | "takes-trick" | "goes-on-top" | "leaves-trick" | "stays-under" | "hearts" | "more-often" | "guesses" | "on-average" | "ahead" | "about-as-good" | "close" | "for-the-game" | "overruled" | "forced" | "better-pass" | "best-pass" | "sheds-queen" | "empties"} code
 * @property {string[]} [worse]
 * @property {string[]} [better]
 * @property {number[]} [chances]
 * @property {number} [amount]
 * @property {number[]} [suits]
 */

/**
 * @typedef {object} RecordText
 * @property {string | null} text
 */

/**
 * @typedef {object} Refusal
 * @property {"refused"} type
 * @property {string} reason
 * @property {"illegal" | "stale" | "malformed" | "oversized" | "rate" | "failed" | "hint_failed" | "dismissed"} code
 * @property {string} [cause]
 */

/**
 * @typedef {object} Rematch
 * @property {"rematch"} type
 * @property {Record<string, boolean | number | string> | null} [settings]
 * @property {boolean} [without_the_absent]
 */

/**
 * @typedef {object} Renaming
 * @property {"rename"} type
 * @property {string} name
 */

/**
 * @typedef {object} Resignation
 * @property {"resign"} type
 * @property {number | null} [seat]
 */

/**
 * @typedef {object} Result
 * @property {string[]} dead
 * @property {number[]} scores
 * @property {Record<string, number>[]} parts
 * @property {number | null} shooter
 */

/**
 * @typedef {object} Retry
 * @property {boolean} right
 * @property {string} sentence
 * @property {string} first
 * @property {string} idea
 */

/**
 * @typedef {object} ReviewLink
 * @property {string | null} link
 * @property {boolean} reachable
 */

/**
 * @typedef {object} RoundTable
 * @property {string[]} names
 * @property {number | null} computer
 * @property {number | null} seat
 * @property {number} played
 * @property {boolean} over
 */

/**
 * @typedef {object} Rules
 * @property {string} title
 * @property {string[]} sentences
 * @property {Settings} settings
 * @property {number} handSize
 */

/**
 * @typedef {object} Saying
 * @property {"say"} type
 * @property {string} text
 */

/**
 * @typedef {object} Search
 * @property {number} due
 * @property {boolean} more
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} level
 * @property {boolean} open
 * @property {boolean} mine
 * @property {boolean} connected
 * @property {boolean} resigned
 * @property {boolean} standIn
 * @property {number[]} standInAskedBy
 * @property {number | null} standInAt
 * @property {boolean} wantsRematch
 * @property {boolean} declinedRematch
 * @property {number} total
 */

/**
 * @typedef {object} SeatSummary
 * @property {string} name
 * @property {string | null} level
 * @property {boolean} open
 */

/**
 * @typedef {object} Secret
 * @property {string} secret
 */

/** @typedef {Record<string, boolean | number | string> & KnownSettings} Settings */

/**
 * @typedef {object} SheetRow
 * @property {number} number
 * @property {number[]} scores
 * @property {number | null} shooter
 */

/**
 * @typedef {object} Signal
 * @property {"take_back" | "give_back" | "count_cards" | "no_rematch" | "ping"} type
 */

/**
 * @typedef {object} Split
 * @property {number} result
 * @property {number} deal
 * @property {number} own_mistakes
 * @property {number} others_mistakes
 * @property {number} luck
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} version
 * @property {number} seat
 * @property {Seat[]} seats
 * @property {SheetRow[]} sheet
 * @property {boolean} over
 * @property {Outcome | null} outcome
 * @property {number | null} winner
 * @property {number | null} resigned
 * @property {Countdown | null} [countdown]
 * @property {number[]} [timedOut]
 * @property {boolean} helped
 * @property {boolean} isHost
 * @property {boolean} canGiveBack
 * @property {boolean} playsLastCard
 * @property {boolean} computerReady
 * @property {string | null} rematch
 * @property {Rules | null} rematchRules
 * @property {boolean} rematchCanStart
 * @property {number | null} handover
 * @property {Deal | null} deal
 * @property {Own | null} own
 */

/**
 * @typedef {object} Step
 * @property {"next" | "finish" | "undo" | "hint"} type
 * @property {number} version
 */

/**
 * @typedef {object} StepResult
 * @property {boolean} right
 * @property {string} words
 * @property {State[]} states
 * @property {LessonStep | null} next
 */

/**
 * @typedef {object} StillWaiting
 * @property {"waiting"} type
 */

/**
 * @typedef {object} Strategy
 * @property {number} hands
 * @property {number} moons
 * @property {MeasuredIdea[]} ideas
 */

/**
 * @typedef {object} Subscribed
 * @property {string | null} endpoint
 * @property {boolean} wanted
 */

/**
 * @typedef {object} Switch
 * @property {boolean} on
 */

/**
 * @typedef {object} TableInfo
 * @property {"table"} type
 * @property {"computer" | "device" | "link" | "practice" | "record"} kind
 * @property {"sitting" | "days"} tempo
 * @property {Terms} terms
 * @property {Rules} rules
 * @property {boolean} allowsHelp
 * @property {Contest | null} contest
 * @property {number} now
 * @property {Moment} lastMove
 */

/**
 * @typedef {object} Takeaway
 * @property {number} cost
 * @property {number} hand
 * @property {number | null} trick
 * @property {"moon-allowed" | "moon-missed" | "queen" | "jack" | "lead" | "duck" | "take" | "follow" | "discard" | "pass"} cause
 * @property {"stop-moon" | "keep-stopper" | "shoot-moon" | "dodge-queen" | "shed-queen" | "count-trumps" | "drive-queen" | "avoid-void" | "lose-lead" | "empty-suit" | "guard-queen" | "keep-exit" | "shed-high" | null} idea
 * @property {string} comment
 * @property {number} at
 * @property {string} advice
 * @property {number} count
 * @property {boolean} estimate
 * @property {PlacedMistake} costliest
 */

/**
 * @typedef {object} Tally
 * @property {number[]} hearts
 * @property {number | null} queen
 * @property {number | null} jack
 * @property {number[]} no_tricks
 */

/**
 * @typedef {object} Terms
 * @property {number | null} clock
 * @property {boolean} rated
 * @property {boolean} public
 */

/**
 * @typedef {object} Theme
 * @property {string} code
 * @property {string} name
 * @property {number} puzzles
 * @property {number} tried
 * @property {number} solved
 */

/**
 * @typedef {object} VapidKey
 * @property {string} key
 */

/**
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {string} sentence
 * @property {string} idea
 * @property {string} consequence
 * @property {State} played
 * @property {BestLine} line
 */

/**
 * @typedef {object} WantedSeat
 * @property {string} who
 * @property {string} [name]
 */

/**
 * @typedef {object} WatchedSeat
 * @property {string} name
 * @property {string | null} level
 * @property {boolean} open
 * @property {string | null} player
 * @property {boolean} present
 */

/**
 * @typedef {object} WatchedTable
 * @property {string} id
 * @property {"computer" | "device" | "link" | "practice" | "record"} kind
 * @property {string} title
 * @property {WatchedSeat[]} seats
 * @property {number} hands
 * @property {number} updated
 */

/**
 * @typedef {object} WatchedTableList
 * @property {WatchedTable[]} items
 * @property {boolean} more
 */

/**
 * @typedef {object} WithRules
 * @property {string} [preset]
 * @property {Record<string, boolean | number | string>} [settings]
 */

export {};
